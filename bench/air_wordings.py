"""What the airline's simulated callers say. The wordings are model-written.

Even items are for tuning. Odd items are for reporting, and no error on them is read.
"""

# ruff: noqa: E501
# fmt: off
CITIES = {
    "ATL": "Atlanta", "AUS": "Austin", "BNA": "Nashville", "BOS": "Boston", "CHI": "Chicago", "CLE": "Cleveland",
    "CLT": "Charlotte", "DEN": "Denver", "DFW": "Dallas", "DTW": "Detroit", "HNL": "Honolulu", "HOU": "Houston",
    "IND": "Indianapolis", "LAS": "Las Vegas", "LAX": "Los Angeles", "MCI": "Kansas City", "MCO": "Orlando",
    "MIA": "Miami", "MSP": "Minneapolis", "MSY": "New Orleans", "NYC": "New York", "PDX": "Portland, Oregon",
    "PHX": "Phoenix", "PIT": "Pittsburgh", "SAN": "San Diego", "SEA": "Seattle", "SFO": "San Francisco",
    "SLC": "Salt Lake City", "STL": "St. Louis", "TPA": "Tampa", "WAS": "Washington",
}
AIRLINES = {"AA": "American", "AS": "Alaska", "B6": "JetBlue", "DL": "Delta", "UA": "United", "WN": "Southwest"}
FIRST_NAMES = (
    "Maria", "James", "Priya", "Daniel", "Helen", "Omar", "Kevin", "Laura", "Thomas", "Grace", "Angela", "Victor",
    "Samuel", "Nina", "Rachel", "Peter", "Carlos", "Emily", "Walter", "Diane", "Yuki", "Andre", "Monica", "Frank",
)
LAST_NAMES = (
    "Lopez", "Carter", "Patel", "Murphy", "Nguyen", "Robinson", "Fisher", "Kim", "Bennett", "Garcia", "Hughes",
    "Kowalski", "Okafor", "Turner", "Morgan", "Sullivan", "Schmidt", "Chen", "Brooks", "Rivera", "Hansen", "Foster",
)

ONE_WAYS = (
    "Hi there, I was hoping to book a flight", "Hello, I'm ringing to get a seat on a flight",
    "Could you sort me out with a flight", "Good morning, I'd love to get a plane ticket",
    "I've got to catch a plane", "What have you got in the way of flights",
    "Yeah, I need to fly", "I'm wanting to book a one-way",
    "Can we set up a flight", "I was wondering if I could get a flight",
    "I'm after a one-way ticket", "Please put me on a flight",
)
ROUND_TRIPS = (
    "Hi, I was hoping to book a round trip", "Hello, I'm ringing about a round-trip ticket",
    "Could you sort me out with a round trip", "I'd love to get a round-trip flight",
    "I need to fly round trip", "Can we set up a round trip",
)
ABOUT_BOOKINGS = {
    "look up": (
        "I just want to double-check my reservation.", "Could you read me back my booking?",
        "Can you tell me what flight I'm booked on?", "I'm trying to find out when my flight is.",
        "I'd like to go over my existing booking.", "I booked a while ago and want to check the details.",
    ),
    "change": (
        "I need to fly on a different day than I booked.", "Is it possible to change the date on my reservation?",
        "I'm hoping to move my booking to another day.", "I've got a ticket that I need to reschedule.",
        "Could we switch my flight to a different date?", "I have a reservation and I need to change it.",
    ),
    "cancel": (
        "I'm afraid I have to cancel my trip.", "I won't be traveling after all, so please cancel my reservation.",
        "Could you cancel a booking for me?", "I'm ringing to cancel the flight I booked.",
        "I've got a ticket that I want to cancel.", "I have a reservation that needs cancelling.",
    ),
}
DETAILS = {
    "origin": ("from {}", "from {}", "out of {}", "leaving from {}"),
    "destination": ("to {}", "to {}", "over to {}", "out to {}", "down to {}", "up to {}"),
    "date": ("on {}", "on {}", "for {}", "leaving {}"),
    "return_date": ("and back on {}", "coming back on {}", "with the return on {}", "and home again on {}"),
    "passengers": ("for {} people", "for {} adults", "for the {} of us", "for {} passengers"),
    "cabin": ("in {}", "in {}", "flying {}", "and make it {}"),
}
ANSWERS = {
    "origin": ("{}.", "{}.", "I'd be leaving out of {}.", "We're starting from {}.", "From {}, I guess.", "I'm here in {}."),
    "destination": ("{}.", "{}.", "I've got to get to {}.", "Over to {}.", "I'm headed for {}.", "It'll be {}."),
    "date": ("{}.", "{}.", "I was thinking {}.", "{} would be ideal.", "Let's go with {}.", "It has to be {}."),
    "return_date": ("{}.", "{}.", "I was thinking {}.", "I have to be home on {}.", "Back {}, ideally.", "Let's make it {}."),
    "name": ("{}.", "{}.", "It'll be {}.", "The name's {}.", "That would be {}.", "It's me, {}."),
    "phone": ("{}.", "{}.", "Sure, it's {}.", "My mobile is {}.", "Best number is {}.", "You can get me on {}."),
    "reference": ("{}.", "{}.", "I've got {} here.", "The email says {}.", "It should be {}.", "Sure, it's {}."),
    "passengers": ("{}.", "{} of us."),
    "cabin": ("{}.", "{}, please."),
}
STATEMENTS = {
    "origin": ("I'm flying out of {}", "I'm starting from {}", "I leave from {}", "it's from {}"),
    "destination": ("I need to go to {}", "I'm going to {}", "I want to fly into {}", "it's to {}"),
    "date": ("I need to go on {}", "I want to fly on {}", "I'd better leave on {}", "I have to travel on {}"),
    "return_date": ("I come back on {}", "I'm flying back on {}", "the return is on {}", "I need to return on {}"),
    "name": ("the name is {}", "my name's {}", "it's for {}", "the passenger's name is {}"),
    "phone": ("my phone is {}", "my number's {}", "the phone number is {}", "you can call me on {}"),
    "reference": ("the reference is {}", "my confirmation is {}", "the code is {}", "my booking reference is {}"),
    "passengers": ("I need {} seats", "it's for {} people", "there'll be {} of us", "we're {} passengers"),
    "cabin": ("I want {}", "I'd like to fly {}", "it should be {}", "I need a seat in {}"),
}
PICKS_BY_TIME = ("The {}.", "The one at {}.", "I'll go with the {} flight.", "Let me have the {} one.")
PICKS_BY_PRICE = ("The cheapest one.", "Whichever is cheapest.", "I'll go with the cheaper one.", "The least expensive, please.")
PICKS_BY_AIRLINE = ("The {} one.", "The {} flight, please.", "I'll go with {}.", "Let me have the one on {}.")
DIGRESSIONS = (
    "Oh, can I take a suitcase with me?", "By the way, what do you charge for luggage?",
    "How early do I have to show up at the airport?", "Before I forget, when does check-in close?",
    "Is there somewhere to park at the airport?", "Can I leave my car at the airport?",
    "Would I get my money back if I had to cancel?", "Is there a fee if I change it later on?",
)
