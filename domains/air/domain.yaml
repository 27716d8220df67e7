title: Airline desk
default_task: book_flight

names:
  cabin:
    economy: [economy, economy class, coach, coach class, main cabin, standard class]
    premium_economy: [premium economy, premium economy class, premium, economy plus]
    business: [business class, business]
    first: [first class]
  trip:
    one_way: [one way, oneway, single]
    round_trip: [round trip, roundtrip, return trip, return ticket, return flight, return, flight back, there and back, both ways]
  stops:
    nonstop: [nonstop, non stop, direct, no stops, no layovers, no layover, without a stop, without a layover,
      i don't want a layover, i don't want to change planes]
  journey:
    outbound: [outbound, outward, flight out, way out, way there, departure, going out]
    return: [return, return flight, flight back, flight home, way back, coming back]

slots:
  origin:
    type: place
    called: [departure city, origin, where from]
    ask: ["Where are you flying from?", Please say the city or airport that you leave from.]
    echo: From {origin}.
    unknown: Sorry, we don't fly from {text}.
    swap: destination
  destination:
    type: place
    called: [destination, arrival city, where to]
    ask: ["Where would you like to go?", Please say the city or airport that you're flying to.]
    echo: To {destination}.
    unknown: Sorry, we don't fly to {text}.
    swap: origin
  via:
    type: place
    called: [connection, stopover, layover]
    ask: Where would you like to change planes?
    echo: By way of {via}.
    unknown: Sorry, we don't fly through {text}.
    skippable: true
  date:
    type: date
    called: [date, day, departure date]
    ask: ["What day would you like to fly?", "Please say a day, such as next Friday, or March 4."]
    cues: [leave, go on, to go, fly out, outbound, depart, travel, set off]
    help: Any day will do to start with, and you can change it when you've heard the flights.
  return_date:
    type: date
    called: [return date, return, day back]
    ask: ["What day do you want to come back?", "Please say the day of your flight back, such as next Sunday."]
    cues: [back, return, home]
    echo: Back on {return_date}.
  time: {type: time, called: [time, departure time], ask: "What time would you like to leave?", skippable: true}
  arrival_time: {type: time, ask: "What time do you want to arrive?", skippable: true}
  return_time: {type: time, ask: "What time do you want to fly back?", skippable: true}
  airline:
    type: airline
    called: [airline, carrier]
    ask: ["Which airline?", Please say the name of the airline.]
    unknown: Sorry, I have no flights on {text}.
    skippable: true
  flight_number:
    type: flight_number
    ask: ["What's the flight number?", "Please say the flight's number, digit by digit."]
    echo: Flight {flight_number}.
  passengers:
    type: number
    called: [number of passengers, passengers, number of people, seats, tickets]
    default: 1
    ask: ["How many people are flying?", Please say the number of passengers.]
    echo: For a party of {passengers}.
  cabin:
    type: cabin
    called: [cabin, class]
    default: economy
    ask: ["Which cabin would you like?", "Please say economy, premium economy, business or first class."]
  trip: {type: trip, called: [kind of trip], ask: "Is that one way, or a round trip?"}
  stops: {type: stops, called: [stops], ask: "Say nonstop, or any flight.", skippable: true}
  journey:
    type: journey
    ask: ["Do you want to change the flight out, or the flight back?", Please say outbound or return.]
  name:
    type: person
    called: [name, passenger's name]
    lasting: true
    ask: ["What's the passenger's first and last name?", "Please say the first name, then the last name."]
  reference:
    type: reference
    called: [booking reference, reference, confirmation code]
    lasting: true
    ask: ["What's your booking reference?", "Please say the six letters and digits of your reference, one at a time."]
    help: I can only open a booking with its reference. If you've lost it, ask me for a person.

tasks:
  book_flight:
    label: book a flight
    acts: [find_flight, ask_fare, ask_route_times]
    optional: [trip]
    fresh: [airline, flight_number]
    amended_by: change_booking
    steps:
      - ask: origin
      - ask: destination
      - {run: check_request, uses: [origin, destination, passengers]}
      - ask: date
      - run: find_outbound
        uses: [origin, destination, date, time, arrival_time, airline, flight_number, stops, via, preference, cabin, passengers]
        choose: outbound
        called: [flight, outbound flight]
        keeps: [cabin, passengers]
      - {ask: return_date, when: trip is round_trip, hears: &returning {date: return_date, time: return_time}}
      - run: find_return
        when: [return_date, trip is not one_way]
        uses: [origin, destination, return_date, return_time, airline, stops, cabin, passengers]
        choose: return
        called: [return flight, flight back]
        keeps: [cabin, passengers]
        hears: *returning
      - ask: name
      - &complete_name {run: complete_name, uses: [name]}
      - {ask: phone, caller_id: true}
      - {run: quote, uses: [name, phone, cabin, passengers]}
      - write: book
        read_back: >-
          Let me read that back. {flights.outbound} [Then the flight back. {flights.return}]
          That's {seats}[, {one_way}]. For {name}, phone {phone}. [The total is {total:money}.] Shall I book it?

  look_up_booking:
    label: look up a booking
    acts: [look_up_booking]
    steps:
      - ask: reference
      - &ask_name {ask: name, question: ["And the passenger's first and last name?", "What name is on the booking?"]}
      - *complete_name
      - &identify {run: identify, uses: [reference, name], audited: true}
      - run: describe

  change_booking:
    label: change your booking
    acts: [change_booking]
    also: [find_flight, look_up_booking]
    fresh: [journey, date, time, arrival_time, return_date, return_time, airline, flight_number, stops, preference]
    steps:
      - ask: reference
      - *ask_name
      - *complete_name
      - *identify
      - run: check_open
      - {run: plan_change, uses: [journey, date, time, return_date, return_time]}
      - {ask: date, when: [not return_date, journey is not return], question: "What day would you like to fly instead?"}
      - {ask: return_date, when: journey is return, hears: *returning}
      - run: find_new_outbound
        when: date
        uses: [date, time, arrival_time, airline, flight_number, stops, preference]
        choose: outbound
      - {run: check_return, when: [date, has_return, not return_date], uses: [return_date], hears: *returning}
      - {run: find_new_return, when: return_date, uses: [return_date, return_time, airline, stops], choose: return, hears: *returning}
      - run: quote_change
      - write: change
        read_back: >-
          Let me read that back. [Here's the new flight. {flights.outbound}] [Here's the new flight back. {flights.return}]
          [That costs {difference}.] Shall I change your booking?

  cancel_booking:
    label: cancel your booking
    acts: [cancel_booking]
    also: [look_up_booking]
    steps:
      - ask: reference
      - *ask_name
      - *complete_name
      - *identify
      - run: check_open
      - write: cancel
        declined: All right, I've kept your booking.
        read_back: >-
          I found it. You have {held.seats}. {held.outbound} [Then the flight back. {held.return}]
          Shall I cancel the whole booking?

  flight_times:
    label: hear a flight's times
    acts: [ask_times]
    aside: true
    fresh: [flight_number, airline, origin, destination]
    steps:
      - ask: flight_number
      - {run: flight_times, uses: [flight_number, airline, date, origin, destination]}

  offer_details:
    label: hear about that flight
    acts: [ask_details]
    aside: true
    fresh: [ordinal]
    steps: [{run: offer_details, uses: [ordinal]}]
  offer_price:
    label: hear the fare
    acts: [ask_price]
    aside: true
    fresh: [ordinal]
    steps: [{run: offer_price, uses: [ordinal]}]

  baggage: {label: hear about baggage, acts: [ask_baggage], aside: true, steps: [{run: tell_baggage}]}
  check_in: {label: hear about check-in, acts: [ask_check_in], aside: true, steps: [{run: tell_check_in}]}
  refunds: {label: hear about refunds, acts: [ask_refund], aside: true, steps: [{run: tell_refunds}]}
  payment: {label: hear about paying, acts: [ask_payment], aside: true, steps: [{run: tell_payment}]}
  airport: {label: hear about the airport, acts: [ask_airport], aside: true, steps: [{run: tell_airport}]}
  on_board: {label: hear about service on board, acts: [ask_on_board], aside: true, steps: [{run: tell_on_board}]}

often_said:
  - For {date}.
  - On {date}.
  - Okay, {date}.
  - Back on {date}.
  - First, {airline}.
  - Second, {airline}.
  - Third, {airline}.
  - I have {airline}.
  - Okay, {airline}.
  - From {place}.
  - To {place}.
  - Did you say {place}?
  - From {airport}.
  - To {airport}.
  - It stops in {city}.
  - Leaving at {time}.
  - Landing at {time}.
  - That's on {weekday}.
  - It costs {money}.
  - It costs {money} each.
  - The total is {money}.
  - Okay, {cabin}.
  - Okay, {trip}.
  - For a party of {party}.
  - That's {seats}.
  - That's {seats}, one way.
  - You have {seats}.
  - Then the flight back.
  - Here's the new flight.
  - Here's the new flight back.
  - Shall I cancel the whole booking?
  - Shall I change your booking?
  - "{policy}"
impersonal: [offer, day, flights, seats, one_way, total, difference, policy]

prompts:
  greeting: Hello, this is the automated airline desk.
  demo: This is a demo, and its flights are invented.
  help: I can book a flight, look up, change or cancel a booking, and tell you about flight times, bags and check-in.

  flights_found: Here's what I have. For {day:date}.
  flights_back: Now for the flight back. For {day:date}.
  none_at_that_time: I have nothing at that time. Here's the nearest. For {day:date}.
  none_that_day: I have no seats on that day. The nearest day is {day:date}.
  none_on_airline: I have nothing on that airline. Here's what else there is. For {day:date}.
  none_nonstop: I have nothing nonstop. Here's what else there is. For {day:date}.
  none_that_way: I have nothing that changes planes there. Here's what else there is. For {day:date}.
  only_unwanted: I only have flights that you didn't want that day. Here they are, or you can try another day.
  no_such_flight: I have no seats on that flight. Here's what else there is. For {day:date}.
  none_in_cabin: I have no seats in {wanted:cabin} that day, but there are some in {free:cabin}.
  no_flights: Sorry, I have no seats on that route, on that day or the days around it, even with a stop.
  day_has_passed: That day has passed.
  not_on_sale_yet: I can only book about eleven months ahead.
  return_too_soon: You only land on {landing:date}, so the flight back can't be before then.
  same_place: I have the same city for both ends of the trip.
  party_size: I can book from one to {most} passengers. For a larger group, ask me for a person.
  ask_last_name: "And the last name? You can spell it."
  ask_first_name: "And the first name?"
  gone: Sorry, that flight is no longer available.
  schedule_changed: Sorry, the flights have just changed, so I can't go ahead with that.
  already_booked: >-
    You already have a booking for that trip on that day, so I haven't made another.
    With its reference, I can look it up, change it or cancel it.
  may_be_booked: You may already have a booking for that trip on that day. This would be another one.
  too_many_bookings: You have as many open bookings as I can hold for one person.
  booked: >-
    You're booked. You may want to write this down.
    Your reference is {reference}. I'll say that again. Your reference is {reference}.

  no_match: Sorry, I can't find a booking with that name and reference. I heard the reference {tried.reference}.
  locked: Sorry, after so many tries I can't open a booking for now.
  was_cancelled: That booking has been cancelled.
  has_flown: That flight has already left.
  has_no_return: That booking is one way. I can book a flight back as a new booking.
  your_booking: I found it. You have {held.seats}. {held.outbound} [Then the flight back. {held.return}]
  disrupted: There's a problem with that booking. Here's what you booked. {held.outbound} {faults}
  return_must_move: That's too late for your flight back on {day:date}, so we need to move that too.
  changed: Your booking is changed. The reference stays the same.
  cancelled: Your booking is cancelled.

  flight_times: Here's the schedule. That's {flight} on {day}. {times}
  unknown_flight: Sorry, I can't find that flight.
  not_flying_then: That flight isn't scheduled then.
  no_flight_yet: That depends on the flight. I can tell you once we've found one, or if you give me its number.
  fares: For each passenger, {prices}.
  no_fare: Sorry, I don't have the fares. Our staff can tell you.
  policy: "{policy}"
  no_policy: Sorry, I don't have that information. Our staff can tell you.
