# What callers say to an airline's desk. The sentences are model-written.
rules:
  want:
    - i (need|want|would like|am looking for|am after|require)
    - (i'd like|i'm looking for|we need|we'd like|we're looking for|i'll need|i will be needing)
    - (can|could|would) you [please] (find|get|book|look for|search for|look up|check) [me|us]
    - "[please] (find|get|book|reserve|search for|look for) [me|us]"
    - (can|could|may) i (get|have|book)
    - (help me|can you help me|i need help to) (find|book|buy|get|search for)
    - i (need|want|would like) to (find|book|buy|reserve|get|purchase|arrange)
    - i'm (interested in|trying to find|trying to book|hoping to get)
  want_to:
    - i (need|want|would like|have|plan|am planning|intend|hope|wish|would prefer|am going) to
    - (i'd like|i'm planning|i'm looking|i'm hoping|i'm trying|i've got|we need|we want|we'd like|we plan) to
    - (i will|i'll|we will|we'll|i wanna|i gotta|can i|could we|i must)
  i_am: [i'm, i am, we're, we are, i'll be, i will be, we'll be, we will be, i plan on]
  show:
    - "[please] (show|give|tell|read) me [all|all the|the|all of the|your|any|some]"
    - "[please] (list|display|show|find) [all|all the|the|the available|every]"
    - (can|could|would) you [please] (show me|give me|list|tell me about) [the|all the|any]
    - (what are|which are|what about|how about) [the|your|all the]
    - (i'd like|i want|i need|i would like) (to see|to hear|to know about|information on|information about|a list of) [the|all]
    - (do you have|are there|have you got) [any]
    - (let me see|let me hear|may i have a list of|now give me|now show me) [the]
  go: [fly, go, travel, get, head, fly out, take a trip, make a trip, take a flight]
  going: [flying, going, traveling, travelling, heading, headed]
  flight: [flight, flight, flight, ticket, plane ticket, seat, trip, flight ticket, plane]
  flights: [flights, flights, flights, flights, tickets, seats, departures, options, available flights]
  kind:
    - "{trip}"
    - "{trip}"
    - "{stops}"
    - "{cabin}"
    - "{airline}"
    - "{time:(morning|afternoon|evening|early morning|late afternoon|night|late night|midday)}"
    - "{trip} {cabin}"
    - "{stops} {airline}"
    - (daily|available|refundable|cheap|connecting|scheduled)
  from:
    - from {origin}
    - from {origin}
    - from {origin}
    - (leaving|departing|leaving from|departing from|out of|originating in|starting in|starting from) {origin}
  to:
    - to {destination}
    - to {destination}
    - to {destination}
    - (going to|into|arriving in|arriving at|landing in|bound for|heading to|and arriving in|and going to|for) {destination}
  route:
    - from {origin} to {destination}
    - from {origin} to {destination}
    - from {origin} to {destination}
    - <from> <to>
    - between {origin} and {destination}
    - to {destination} from {origin}
    - to {destination} <from>
    - "{origin} to {destination}"
  day:
    - "{date}"
    - on {date}
    - on {date}
    - (for|leaving|leaving on|departing|departing on|that leave|that leaves on|starting) {date}
  leaving:
    - "{time}"
    - (leaving|departing|that leaves|that leave|which depart|taking off|that departs|going) {time}
  arriving:
    - (arriving|landing|getting in|that arrives|that arrive|which arrives|that gets in|that lands) {arrival_time}
    - (and arrive|to arrive|and get there|that gets me there|to be there|arriving there) {arrival_time}
  when:
    - <day>
    - <day>
    - <day> {time}
    - <day> <leaving>
    - <leaving>
    - <leaving> [on] {date}
    - <day> <arriving>
    - <arriving> [on] [{date}]
  back:
    - "[and] (returning|coming back|back|flying back|getting back|coming home|returning home) [on] {return_date} [{return_time}]"
    - and (return|come back|fly back|get back|head home|be back) [on] {return_date}
    - with (a|the) (return|return flight|flight back) [on] {return_date} [{return_time}]
  party:
    - for {passengers} [people|passengers|adults|travelers|of us]
    - for {passengers:(one person|just me|myself|my wife and me|me and my husband|two adults and a child)}
  company:
    - "{passengers:with (my wife|my husband|my partner|a friend|my son|my parents|my two kids|my wife and two kids)}"
  extra:
    - (on|with|using|via|through) {airline}
    - (on|with) {airline}
    - in {cabin}
    - "{cabin}"
    - "{trip}"
    - "{stops}"
    - <party>
    - <via>
    - (please|if possible|if you can|if there is one|thanks)
    - (that serves a meal|with dinner|with breakfast|for under 400 dollars|that cost less than 900 dollars|and their prices)
  via:
    - (with a|making a|that has a) (stop|stopover|layover|connection) (in|at) {via}
    - (via|by way of|through|stopping in|connecting in|connecting through|changing planes in|that stops in|that stop in) {via}
  fare: [fare, price, cost, airfare, ticket price]
  it: [it, that, that one, that flight, this flight, the flight, my flight, this one, "the {ordinal} one", "the {ordinal} flight"]
  numbered:
    - flight [number] {flight_number}
    - "{airline} [flight] {flight_number}"
    - flight {flight_number} (on|with) {airline}
  booking: [booking, reservation, flight, ticket, trip, itinerary, flight reservation]
  reference: [reference, booking reference, confirmation code, confirmation number, reference number, code, record locator]
  # The characters of domains/common/references.py, so that a recogniser expects these and not their rhymes.
  sign: [h, k, m, w, x, y, two, three, four, five, six, seven, eight, nine]
  radio: [hotel, kilo, mike, whiskey, x ray, yankee, two, three, four, five, six, seven, eight, nine]
  signs: [<sign> <sign> <sign> <sign> <sign> <sign>]
  letter: [a, e, i, o, u, a, e, i, o, b, c, d, f, g, h, j, k, l, m, n, p, q, r, s, t, v, w, x, y, z, l, n, r, s, t]
  # Without delta and november, which far more often mean the airline and the month.
  code_word: [alpha, bravo, charlie, echo, foxtrot, golf, hotel, india, juliet, kilo, lima, mike, oscar, papa,
    quebec, romeo, sierra, tango, uniform, victor, whiskey, x ray, yankee, zulu]
  one_name: [smith, johnson, williams, brown, jones, miller, davis, wilson, taylor, clark, walsh, young, adams, baker, nelson,
    anna, robert, bob, susan, david, linda, michael, karen, joe, sarah, paul, nancy, steve, julia, eric]
  proof:
    - "[the|my] <reference> [is] ({reference}|{reference:<signs>})"
    - "[the|my] <reference> is {reference} [and] (my name is|the name is|it's under|for) {name}"
    - (under|under the name|in the name of|my name is|for) {name} [<reference> {reference}]
    - "{reference}"
  aside: [i have a trip coming up, i'm planning a vacation, i have to travel for work, i'm visiting family, it's for a wedding, i'm going away soon, my plans have firmed up]
  when_too:
    - (<want_to> (go|leave|fly|travel)|<i_am> (leaving|flying|going)) [on] {date}
    - (<want_to> (come back|return)|i (come back|return|fly back)|<i_am> (coming back|flying back)|the return is) [on] {return_date}
  who_too:
    - (my name is|my name's|the name is|it's for|the passenger is) {name}
    - (my number is|my phone is|the phone number is|my number's) {phone}
    - (i need|we need|i want) {passengers} (seats|tickets)
    - (there are|there will be|there'll be) {passengers} of us
    - (i want|i'd like|it should be|i prefer) {cabin}
  try: [make it, how about, what about, let's try, let's say, i'm thinking, i was thinking, i'd like, i want, it has to be, it'll be]
  ask: [can you tell me, do you know, i'd like to know, i was wondering, please tell me, i have a question, quick question, by the way]

acts:
  find_flight:
    - <want> a [<kind>] <flight> <route>
    - <want> a [<kind>] <flight> <route> <when>
    - <want> a <flight> <route> <when> <extra>
    - <want> a <flight> <route> <extra> [<when>]
    - <want> a [<kind>] <flight> <when> <route>
    - <want> a [<kind>] <flight> <to> [<when>] [<extra>]
    - <want> a [<kind>] <flight> <from> [<when>] [<extra>]
    - <want> a [<kind>] <flight> [<when>] [<extra>]
    - <want> [some] [<kind>] <flights> [<extra>]
    - <want> a (flight|ticket|plane ticket)
    - <want> an ({airline}|{cabin}|{time:(afternoon|evening|early morning)}) <flight> <route> [<day>]
    - <want> {passengers} [<kind>] (tickets|seats) <route> [<when>]
    - <want> {passengers} (tickets|seats) <to> [<day>] [<extra>]
    - <want> a [{trip}] <flight> <route> <day> <back> [<extra>]
    - <want> a <flight> <to> (returning|that returns|back|with a return of|with a return date of) [on] {return_date}
    - <want> a <flight> <route> from {date} (to|until|through) {return_date}
    - <want> a <flight> from {origin} back to {destination} [<when>]
    - <want> a {airline} (flight|ticket) <route> [<when>]
    - <want> a {airline:(delta|united|jetblue|southwest)} flight [<route>]
    - <want> a {trip} [<party>|<extra>]
    - <want> a {trip} <route> [<when>] [<party>]
    - <want> a {trip} <to> [<from>] [<day>] [<back>]
    - <want> the {preference} [<kind>] <flight> <route> [<when>]
    - <want_to> <go> <route>
    - <want_to> <go> <route> <when> [<extra>]
    - <want_to> <go> <route> <extra> [<extra>]
    - <want_to> <go> <route> <day> <back>
    - <want_to> <go> to {destination} [<when>] [<from>]
    - <want_to> <go> ({trip}|{stops}|{cabin}|on {airline}|{airline}) <route> [<when>]
    - <want_to> (fly|travel) [<when>]
    - <want_to> (leave|depart|depart from|leave from|fly out of|start in) {origin} [<when>] and (go to|fly to|arrive in|land in|end up in|get to|visit) {destination}
    - <want_to> (leave|depart) {origin} for {destination} [<when>]
    - <want_to> (be in|arrive in|get to|reach|land in) {destination} {arrival_time} [on] [{date}] [<from>]
    - <want_to> (be in|be at|get to|make it to|be back in) {destination} {arrival_time:(by|before) (noon|3 pm|nine a m|six|10:30|five o'clock)} [<day>] [<from>]
    - (<i_am> <going>|<want_to> <go>) <company> <route> [<day>]
    - (<i_am> <going>|<want_to> <go>|<want> a <flight>) <route> [<day>] <company>
    - <want_to> (catch|take|get) a flight out [<route>] on {date}
    - <want_to> (visit|see) {destination} [<day>] [<i_am> <from>]
    - <want_to> <go> from {origin} to {destination} and (stop|make a stop|change planes) (in|at) {via}
    - <i_am> <going> <route> [<when>] [<extra>]
    - <i_am> <going> to {destination} [<day>] and (need|want|i need) a <flight> [<from>]
    - <i_am> (leaving|departing|leaving from) {origin} [<day>] and <going> to {destination} [<back>]
    - (i'm|i am|i live|we're) in {origin} and <want_to> <go> to {destination} [<when>]
    - <aside> [and|so] <want> a [<kind>] <flight> [<route>]
    - <want> a [<kind>] <flight> [<to>] <aside>
    - <show> [<kind>] <flights> <route>
    - <show> flights <route> <when>
    - <show> flights <route> <extra> [<when>]
    - <show> [<kind>] flights <route> <when> <extra>
    - <show> flights <when> <route>
    - <show> flights <extra> <route> [<when>]
    - <show> [<kind>] flights (<from>|<to>) [<when>] [<extra>]
    - <show> {origin} to {destination} flights [<when>]
    - <show> {date} [{time:(morning|afternoon|evening)}] flights <route>
    - <show> flights (that|which) (leave|depart|leave from|depart from|originate in|start in) {origin} [{time}] and (arrive in|go to|land in|arrive at|fly to|end in) {destination} [{arrival_time}]
    - <show> flights (that|which) (go|fly|travel|run|operate) <route> [<when>]
    - <show> flights (that|which) (arrive in|land in|go to|come into|get into) {destination} [{arrival_time}] (from|and leave from|and depart) {origin}
    - <show> flights from {origin} to {destination} (leaving|that leave|departing) {origin} {time}
    - <show> flights from {origin} to {destination} (arriving in|that arrive in|getting into) {destination} {arrival_time}
    - <show> flights (leaving|departing|from) {origin} [on] {date} [{time}] (arriving in|going to|to|for) {destination} [{arrival_time}]
    - <show> flights (arriving in|landing in|into) {destination} [on {date}] {arrival_time} [<from>]
    - <show> flights from {origin} <via> (to|and on to|and continuing to|ending in) {destination}
    - <show> flights <route> <via> [<when>]
    - <show> flights [on {airline}] (<via>|with stopovers in {via}|that connect in {via}) [{time}]
    - <show> the flight that (leaves|departs|departs from) {origin} {time} and (arrives|lands|gets in) {arrival_time} (in|at) {destination}
    - <show> (arrivals|landings) (at|in|into) {destination} [<day>]
    - <show> (departures|takeoffs) (from|at|out of) {origin} [<day>]
    - <show> (flights and fares|schedule|flight schedule|timetable|flight times|flight numbers|flight information) <route> [<when>]
    - (what|which) [<kind>] flights (are there|are available|do you have|go|fly|can i take|exist|are offered) <route> [<when>]
    - (what|which) flights <route> (leave|depart) {time} [on] [{date}]
    - (what|which) flights <route> (arrive|land|get in) {arrival_time} [on] [{date}]
    - (what|which) flights (leave|depart|leave from) {origin} [on {date}] [{time}] (and arrive in|for|and go to|and land in|to) {destination}
    - (what|which) flights (arrive in|go to|come into) {destination} [<from>] [on {date}]
    - (what|which) flights (are there|are available|do you have) <when> [<extra>] <route>
    - (what|which) (airlines|airline|carriers) (fly|flies|go|have flights|has service|operate) <route> [<when>]
    - (what is|what's|which is|find|give me|show me|when is) the {preference} [<kind>] flight <route> [<when>] [<extra>]
    - (what is|what's) the {preference} (flight i can get|flight you have|way to get|way to fly) [<day>] <route>
    - (is there|do you have|have you got) (a [<kind>] flight|anything|a plane|any service) <route> [<when>] [<extra>]
    - (is there|do you have) (a flight|anything) (around then|<when>) <to> [<from>]
    - (does|do) {airline} (fly|go|have a flight|have any flights|offer flights|run anything) <route> [<when>]
    - (do you|does anyone) (fly|go) (<route>|to {destination})
    - how (can|do) i get <route> [<when>]
    - "[on] {date} [{time}] <want> a <flight> <route>"
    - "[on] {date} <want_to> <go> <route> [<leaving>|<arriving>]"
    - "[on] {date} <show> flights <route>"
    - "[<kind>] (flights|flight) <route> [<when>] [<extra>]"
    - "[<kind>] (flights|flight) (<to>|<from>) [<when>]"
    - "{preference} [<kind>] flight <route> [<when>]"
    - "[from] {origin} to {destination} [<when>] [<extra>]"
    - from {origin} to {destination} <extra> [<when>]
    - from {origin} to {destination} <when>
    - "[flights] {origin} {destination} {date} [{time}]"
    - (return|continuing|then) [flight] from {origin} to {destination} [<when>]
    - (book|find|search for|reserve) a (flight|ticket|trip) [please|for me]
    - (i'd like to|i want to|can i|let's|i need to) (make a [new] (booking|reservation)|book another flight|book something|buy a ticket)
    - (new booking|reservations|flight booking|booking a flight|flights)

  inform:
    - <i_am> (leaving|departing|leaving from|departing from|flying from|flying out of|coming from|starting in|traveling from) {origin} [<day>] [<extra>]
    - <i_am> (<going> to|visiting|flying into) {destination} [<day>] [<extra>]
    - "[my|the] (destination|arrival city|final stop) is {destination}"
    - "{destination} is (my destination|where i'm going|where we're headed)"
    - "[my|the] (departure city|origin|starting point|home airport) is {origin}"
    - <i_am> (leaving|departing|<going>|setting off|starting the trip) [on] {date} [{time}] [<back>]
    - <want_to> (leave|depart|go|start|set off|fly out|travel) [on] {date} [{time}] [<back>]
    - <want_to> (leave|depart|fly out|take off) {time} [on {date}]
    - <want_to> (leave from|depart from|leave|fly out of) {origin} [on] {date} [<back>]
    - <want_to> (arrive|land|be there|get there|get in) {arrival_time}
    - <want_to> (return|come back|get back|fly back|be back|fly home|head back) [on] {return_date} [{return_time}]
    - <want_to> (return|come back|fly back) {return_time} [on {return_date}]
    - <i_am> (returning|coming back|back|flying home|staying until|there until|there till) [on] {return_date}
    - (the|my) (return|return flight|flight back|trip home) (is|should be|will be|should leave) ([on] {return_date}|{return_time})
    - (the|my) (return date|date back) (is|will be) {return_date}
    - (the|my) (departure date|travel date|date|trip|departure|outbound flight) (is|will be|starts) [on] {date} [<back>]
    - (from|leaving|out on|going) {date} (until|till|through|to|back on) {return_date}
    - (make it|make that|change it to|change that to|let's do|let's say|how about|what about|try|can we do|i meant|i'd prefer|i prefer|i'd rather have) ({date}|{time}|{date} {time}) [instead]
    - (make it|make that|change it to|switch to|how about|what about|try|i'd prefer|i prefer|i usually fly|i'd rather fly|put me in) ({cabin}|{airline}|{trip}|{stops}) [instead|please]
    - (make it|make that|change it to|it's|it will be|we need|i need) {passengers} (people|passengers|tickets|seats|adults)
    - (change|make|switch) the (destination|arrival city) [to] {destination}
    - (change|make|switch) the (origin|departure city) [to] {origin}
    - (change|make|move) the (return|return date|flight back) [to] {return_date}
    - (change|make) the (date|day) [to] {date}
    - (change|correct) the name to {name}
    - (change|correct) the [phone] number to {phone}
    - (actually|sorry|i said|i meant|what about|how about) (from {origin}|to {destination}) [instead]
    - (there are|there will be|there's|we are|we're a group of|it's for) {passengers} [of us|people|passengers|in my group|traveling]
    - "{passengers} (tickets|seats|passengers|people|adults|of us) [in {cabin}] [please]"
    - (it's|it will be) {passengers:(just me|only me|me and my wife|my husband and i)}
    - (anything|something|do you have anything|is there one|what do you have) (on {airline}|with {airline}|{stops}|in {cabin}|{time}|<arriving>|on {date})
    - (only|just|it has to be|it should be|preferably) ({stops}|{cabin}|{airline}|{trip}|{time}) [flights|please]
    - (i also need|add|i'll need|and i want) a {trip:(return flight|return ticket|flight back|return)} [too|as well] [on {return_date}]
    - <from> [<when>]
    - to {destination} [<when>]
    - <when> [<extra>]
    - <day> <back>
    - <back>
    - (on|with) {airline} [<when>]
    - "{airline} ({date}|{time})"
    - "[in] {cabin} [please|<party>]"
    - "{trip} [please|ticket]"
    - "{stops} [please|only]"
    - <party> [in {cabin}]
    - (my name is|the name is|this is|it's for|the passenger is|put it under) {name}
    - (my number is|my phone number is|you can reach me at|call me on) {phone}
    - my name is {name} and my [phone] number is {phone}
    - (the|my) <reference> is {reference} [and my name is {name}]
    - "[i need|just|only|get me] {passengers:(one|1)} [{cabin}] (ticket|seat|person|passenger|adult) [please]"
    - there is {passengers:(one|1)} (person|passenger) [in my group|traveling]
    - "[we're|it's] (a party|a family|a group) of {passengers}"
    - (just book|book it|reserve it) for {passengers} [people]
    - "[get me|i need|we want] {passengers} [{cabin}] (tickets|seats|reservations)"
    - "{passengers} (individuals|travellers|in total) [are going]"
    - (schedule|book|put) (my return trip|the flight back|the return) (for|on) {return_date}
    - "{date} is when i (leave|want to go) [and {return_date} is when i come back]"
    - <want_to> (return|come back|be back) [on] {return_date} (and leave|after leaving|and depart) [on] {date}
    - i live in {origin}
    - "[actually|sorry|on second thought] make (it|that) {date}"
    - "[actually|no wait] <try> {date} [instead]"
    - (actually|sorry) (can we make it|could you make it|let's make it) {date}
    - i need it (for|on) {date}
    - (change|make|switch) (it|that|the date|the day) [to] {date} [please|instead]
    - i (said|meant|asked for) ({date}|{cabin}|{time})
    - <when_too>
    - <who_too>
    - <i_am> <going> <company>
    - "{stops:(i don't want a layover|i don't want to change planes|no layovers|no stops|without a stop)} [please]"
    - "[no] (that's|those are|they're) [all|a bit|way] {preference:(too expensive|too pricey)} [for me]"

  "yes":
    - "[yes|yeah] (that's|that is|this is) the (one|flight|right one|right flight)"

  more:
    - (i'd like|i want|is there|do you have|find me|can i hear) (another|a different) (flight|one)
    - (are there|do you have) any (other|more) flights
    - what other flights (are there|do you have)

  later:
    - (is there|do you have|i'd like|i need) a later flight

  earlier:
    - (is there|do you have|i'd like|i need) an earlier flight

  correct:
    - (that's|it's|you have) the wrong (flight|city|airport|destination|cabin|airline)
    - (the|my) (flight|destination|departure city|cabin|return date|number of passengers) (is wrong|isn't right)
    - the (flight|destination|departure city|cabin|airline|return date|return flight|number of passengers)

  any:
    - any (airline|carrier|time of day|flight|cabin) [is fine|will do|works]
    - (the|which) (airline|time|carrier) (doesn't matter|makes no difference)
    - i don't (mind|care) (which airline|about the airline|what time|about stops|changing planes)

  ask_fare:
    - how much (is|is it for|would it be for|does it cost for) a [<kind>] <flight> <route> [<when>]
    - how much (does it cost|is it|would it be|will it cost me) to <go> [{cabin}] <route> [<when>] [<extra>]
    - (what is|what's|tell me|give me) the [{preference}] [<kind>] <fare> [of a flight|for a ticket|to fly] <route> [<when>] [<extra>]
    - <show> [<kind>] (fares|prices|airfares|rates|ticket prices) [for flights] <route> [<when>] [<extra>]
    - "[{preference}] [<kind>] (fare|fares|prices) <route> [<extra>]"
    - what (does|would) a [<kind>] <flight> <to> [<from>] cost
    - how much are (flights|tickets) <to> [<from>] [<day>]

  ask_price:
    - "[<ask>] how much (is|does|will) <it> [cost]"
    - "[and] (what is|what's) the (<fare>|total) [of <it>|for <it>]"
    - how much (is|was) the ({ordinal}|{time}|{airline}) (one|flight) [again]
    - what (does|will|would) <it> (cost|come to) [me|in total|altogether]
    - how much [are they|do they cost|is the ticket|are the tickets|altogether|per person]
    - (is that|is the price) (per person|each|for everyone|the total)

  ask_times:
    - "[<ask>] (when|what time) does <numbered> (leave|depart|take off|arrive|land|get in) [<day>]"
    - (when|what time) does <numbered> (leave|depart from) {origin} [<day>]
    - (when|what time) does <numbered> (arrive in|land in|get to|get into) {destination} [<day>]
    - (what is|what's|tell me|i need|give me) the (arrival|departure|landing) time (of|for) <numbered> [<day>]
    - (is|will) <numbered> [be] (on time|delayed|running|leaving on schedule) [{date}]
    - (tell me about|what's the status of|i'm calling about|information on|where does|check on|schedule for) <numbered> [<route>]
    - (i'm meeting someone on|i'm picking up a friend from) <numbered> when does it (land|arrive|get in)
    - (i'd like to|can i|i want to) (check|know|ask about) (a flight's|the flight's|some) (arrival time|departure time|times|status)
    - (when|what time) does {airline} {flight_number} (leave|depart|take off|arrive|land|get in) [<day>]
    - (flight status|flight times|arrival times|departure times)

  ask_route_times:
    - (when|what time) does the [{airline}] [{time:(morning|afternoon|evening)}] flight <route> (leave|depart|arrive|land|get in) [<day>]
    - (when|what time|what times) (does|do) {airline} (leave|depart|fly) <route> [<day>]
    - (what time|what times|when) (are|do) [the] flights <route> [leave|arrive] [<day>]
    - <show> (departure|arrival) times (for|of) [{airline}] flights <route> [<day>]
    - how long (is the flight|does it take to fly|is the trip) <route>

  ask_details:
    - "[<ask>] (when|what time) (does|will|would) <it> (arrive|land|get in|get there|leave|depart|take off)"
    - "[and] (what is|what's) the (arrival|departure|landing) time [of <it>]"
    - (when|what time) (do|will|would) (i|we) (arrive|land|get there|get in|leave)
    - when does the (return|outbound|onward|returning|departing) (flight|leg) (arrive|land|leave|depart)
    - (which|what) airport (does|will) <it> (leave from|depart from|arrive at|land at|go to|use)
    - (where does <it> (land|leave from|stop|connect)|(which|what) airport is (it|that))
    - (is|are) (<it>|they|those) (nonstop|direct|a direct flight|a red eye|overnight)
    - (does <it> have|are there) (any stops|a layover|any layovers|a connection|a stopover)
    - how (many stops are there|many layovers does it have|long is the layover|long is <it>|long does <it> take)
    - do (i|we) have to change planes
    - (which|what) (airline|flight number) is (<it>|it with)
    - tell me more about <it>
    - is the {ordinal} (one|flight) [a] {stops} [flight]
    - is the {time} [one|flight] (nonstop|direct|a connection)
    - (is (it|that|this one)|are (they|these|any of those)) {stops}
    - (when|what time) does the ({ordinal}|{time}) (one|flight) (arrive|land|get in)
    - (does|will) the {ordinal} (one|flight) (stop anywhere|have a layover|go straight there)

  look_up_booking:
    - (i'd like to|i want to|can i|can you|i need to|please) (check|look up|confirm|review|pull up|find|check on|hear) my <booking> [<proof>]
    - (check|look up|find|confirm) (my|a|an existing) <booking> [<proof>]
    - i (have|already have|made) a (booking|reservation) [and want to check it|already] [<proof>]
    - (what are|tell me|read me|remind me of) the details of my <booking>
    - (when|what time|what day) is my (flight|trip) [again] [<proof>]
    - (am i booked|did my booking go through|is my reservation confirmed|which flight am i on|what did i book)
    - (can you tell me|tell me|remind me|i forgot|do you know) (what|which) (flight|plane|day) (i'm|i am|we're|we are) (on|booked on|booked for)
    - (i'd like to|i want to|can we) (go over|double check|verify|make sure of) (my|our) [existing|current] <booking>
    - (i'm calling about|i have a question about|it's about) (my|an existing) (booking|reservation) [<proof>]

  change_booking:
    - "[just] (move|change|switch) (it|my flight) to {date}"
    - (i'd like to|i want to|can i|can you|i need to|i have to|please) (change|move|reschedule|rebook|switch|modify) my <booking> [<proof>]
    - (i'd like to|i want to|can i|can you|i need to) (change|move|reschedule|push|switch) my <booking> to {date} [{time}] [<proof>]
    - (change|move|reschedule|rebook) (my|a|the|an existing) (booking|reservation) [to {date}] [<proof>]
    - (change|move|reschedule) my (flight|ticket) [to {date}]
    - (i'd like to|i need to|can i|please) (change|move) my (return flight|flight back|flight home|return) to {return_date} [<proof>]
    - (i'd like to|i need to|can i|please) (change|move) my {journey:(return flight|flight back|return|flight home|outbound)} [<proof>]
    - i (booked|have) a <flight> [already] (but|and) [i] need (a different day|to change it|another date|to move it|to fly {date} instead)
    - (my plans changed|something came up|my meeting moved) (can you|i need to) (move|change|rebook) (my flight|my ticket|me)
    - (can you|could you) (put|get) me on (a different|another) (day|flight) than the one i booked
    - (i'd like to|i need to|can i|please) (change|move) my (flight|booking) to (a flight|one) {time} [<proof>]

  cancel_booking:
    - (i'd like to|i want to|can i|can you|i need to|i have to|please) cancel my <booking> [<proof>]
    - cancel (my|a|the|an existing) (booking|reservation|flight|ticket) [please] [<proof>]
    - (i need to|please|i want to) cancel my <booking> to {destination} [on {date}]
    - i (can't|cannot|won't be able to) (make|take) my (flight|trip) [anymore] [please cancel it]
    - (i'm not|we're not) (going|flying|traveling) (anymore|after all) [so] cancel (the booking|my ticket|the seats)
    - (call off|drop|delete|scrap|get rid of|void) my <booking>
    - i (no longer need|don't need) (my|the) (booking|reservation|ticket) [i made]
    - (i'm calling about a|i'd like to make a|it's a) cancellation

  ask_baggage:
    - "[<ask>] how many (bags|suitcases|pieces of luggage|checked bags) (can i|may i|am i allowed to) (bring|take|check)"
    - "[<ask>] (what is|what's) (the|your) (baggage|luggage|bag|carry on|hand luggage) (allowance|policy|limit|fee) [in {cabin}]"
    - (how much|what) (is it|does it cost|do you charge) (for|to check|to bring) (a bag|a suitcase|an extra bag|a second bag|luggage)
    - (can i|may i|do i get to) (bring|take|check) (a carry on|a suitcase|a backpack|two bags|my luggage|skis|golf clubs|a stroller) [on board|with me|for free]
    - (is|are) (a checked bag|bags|luggage|baggage|a carry on) (included|free|extra)
    - how (heavy|big|large) can my (bag|suitcase|carry on) be
    - (what about|tell me about|i have a question about) (bags|baggage|luggage|the weight limit)
    - (do i have to|will i) pay for (bags|luggage|my suitcase)

  ask_check_in:
    - "[<ask>] (when|how|where) (can|do|should) i check in [online|for my flight]"
    - (when|what time) does (check in|boarding|the gate|bag drop) (open|close|start|begin)
    - how (early|long before the flight|far ahead) (should i|do i need to|must i) (be at|get to|arrive at) the airport
    - (can i|is it possible to) check in (online|on my phone|at the airport|the day before)
    - (how|where) do i get my boarding pass
    - (what|which) (id|identification|documents) do i need [to fly|at the airport]
    - (what about|tell me about|i have a question about) (check in|checking in|boarding)

  ask_refund:
    - "[<ask>] (is|are) (<it>|the ticket|the tickets|the fare) refundable"
    - (what is|what's) (the|your) (refund|cancellation|change) (policy|fee)
    - (can|could|would) i get (a refund|my money back) [if i cancel|if my plans change]
    - (is there a|do you charge a) (fee|penalty) (to|if i) (cancel|change) [it|later]
    - what (happens|if) [if] (my plans change|i have to cancel later|i can't go)

  ask_payment:
    - "[<ask>] (how|when|where) do i pay [for it|for the ticket]"
    - (do you|can you) (take|accept) (credit cards|cards|cash|paypal)
    - (can i|do i have to) pay (now|later|by card|at the airport|over the phone)

  ask_airport:
    - "[<ask>] (is there|where is the|how much is|what about) parking [at the airport]"
    - (where|can) [can] i (park|leave) [my car] at the airport
    - <show> (ground transportation|ground transport|rental cars|taxis|shuttles|limousine service) (in|at) {via}
    - (what|which) (kind of|types of) (ground transportation|transportation) (is there|is available|can i get) (in|at) {via}
    - how (do i get|far is it) from the [{via}] airport (to downtown|into town|to the city)
    - (is there|can i get) a (taxi|bus|train|shuttle|rental car) (at|from|to) the airport [in {via}]

  ask_on_board:
    - (is there|do you serve|will there be|do i get) (a meal|food|lunch|dinner|wifi|a movie) on (<it>|board|the plane)
    - (do you have|do your planes have|is there) (wifi|internet|power outlets|in flight entertainment)
    - (what|which) (kind of|type of) (plane|aircraft) (is it|is used|do you fly) [on <it>|<route>]
    - (can i|may i) (bring|take|fly with) my (dog|cat|pet) [on board|on the plane]
    - (can i|i'd like to) (get|have|pick|choose) (a window seat|an aisle seat|my seat|extra legroom|a vegetarian meal)
    - (i need|can i get|can you arrange) (a wheelchair|special assistance|help boarding|an upgrade)

  other:
    - (book|find|get) me a (hotel|hotel room|table|train ticket|bus ticket|cruise|taxi|concert ticket) [in town|for tonight|for the weekend]
    - (i need|i want) to (book|cancel|change) (a|my) (hotel|dinner reservation|haircut|dentist appointment|subscription|order|gym membership)
    - (what's|what is|how is) the (weather|traffic|population|exchange rate|local time|best restaurant) (in|like in) (paris|boston|denver|chicago|tokyo|miami)
    - (what should i|what is there to) (see|do|eat|pack|wear) (in|for) (rome|seattle|new york|london|the mountains)
    - (do i need|how do i get|how do i renew) (a visa|a passport|vaccinations|a plug adapter|travel insurance)
    - (how do|why do|how high do|how fast do) (planes|birds|helicopters|rockets) fly
    - (who invented|who built|how heavy is) (the airplane|the jet engine|the first airport|a jumbo jet)
    - how (far|many miles) is (the moon|the sun|it to the coast|a marathon)
    - (what is|what's) (the price of|the cost of) (gold|gas|a stamp|a new phone|airline stock)
    - (confirm|check|cancel) (my|our|the) (table|dinner reservation|reservation for dinner) at (the steakhouse|luigi's|the diner) [under smith|for eight]
    - (pay|dispute|check) my (parking ticket|speeding ticket|phone bill|bank balance)

answers:
  origin:
    - "{origin}"
    - "[from] {origin} [please]"
    - (it's|that's|that would be|i said|i'm in|i live in|we're in|out of|leaving from|leaving) {origin}
    - <try> {origin}
    - "[from] {origin} and (<when_too>|<who_too>)"
    - "[from] {origin} and (<want_to> (go|fly|get)|<i_am> <going>) (to|into) {destination}"
    - "{origin} (<day>|<party>|and i need {passengers} tickets)"
    - "[from] {origin} (to|going to|and going to) {destination} [<when>]"
  destination:
    - "{destination}"
    - "[to] {destination} [please]"
    - (it's|that's|that would be|i said|going to|into|we're off to) {destination}
    - <try> {destination}
    - "[to] {destination} and <when_too>"
    - "{destination} and <who_too>"
    - "{destination} and (<i_am> (leaving|flying|starting)|i leave) (from|out of) {origin}"
    - "{destination} (<when>|<party>|from {origin})"
  date:
    - "{date}"
    - "[on] {date} [please|if possible|would be good|works for me]"
    - (it's|that would be|let's say|maybe|probably|i think|preferably) [on] {date}
    - "[on] {date} (<leaving>|<arriving>|{time})"
    - "{time} [on] {date}"
    - "[on] {date} <back>"
    - <try> {date}
    - "[on] {date} and <who_too>"
    - "[on] {date} and (i come back|i return|<want_to> come back|<i_am> flying back) [on] {return_date}"
    - "[on] {date} <extra>"
  return_date:
    - "{return_date}"
    - "[on] {return_date} [{return_time}] [please]"
    - (it's|that would be|let's say|maybe|probably|back on|coming back) {return_date}
    - "{return_time} [on] {return_date}"
    - <try> {return_date}
    - "[on] {return_date} and <who_too>"
    - "[it's|just] {trip:one way} [only]"
  time:
    - "[sometime|preferably] {time} [please]"
    - <arriving>
  airline:
    - "[on|with|it's] {airline} [please]"
  flight_number:
    - "[it's] [flight] [number] {flight_number}"
    - "[it's] <numbered> [<day>]"
  passengers:
    - "{passengers:(two|three|four|five|six|2|3|4|5)}"
    - (make it|there are|it's|we're) {passengers}
    - "[just|only] {passengers} [people|passengers|of us|tickets|adults] [please]"
    - "{passengers:(just me|only me|myself|me and my wife|my husband and i|two adults and a child)}"
  cabin:
    - "[in] {cabin} [please|is fine]"
  trip:
    - "[it's|a|just] {trip} [please]"
  journey:
    - "[the|my|it's the|just the|change the] {journey} [one|flight] [please]"
    - "[the] {journey} to {date} [{time}]"
  name:
    - "{name}"
    - (it's|my name is|the name is|this is|i'm|i am|under|for|that's|put it under|it's under) {name}
    - "{name} (please|is the name)"
    - (that would be|it'll be|the name's|my name's) {name}
    - "[it's|last name] {name:<one_name>}"
    - "{name:[<one_name>] <letter> <letter> <letter> <letter> [<letter>] [<letter> <letter>]}"
    - "{name:[<one_name>] <code_word> <code_word> <code_word> <code_word> [<code_word>] [<code_word> <code_word>]}"
    - "{name} and (<when_too>|i need {passengers} seats|i want {cabin})"
    - "[it's] {name} [and] (my number is|phone number|my phone is) {phone}"
    - "[it's] {name} [and] [the] <reference> [is] {reference}"
  phone:
    - "{phone}"
    - (it's|that's|my number is|the number is|my cell is|use|you can reach me at|call me at) {phone}
  reference:
    - "{reference:<signs>}"
    - "{reference:<signs>} [please]"
    - "[it's|sure it's|that's] {reference:<signs>}"
    - (i have|i've got|i think it's|it says|it should be) {reference:<signs>} [here]
    - (the|my) <reference> is {reference:<signs>}
    - "{reference:<radio> <radio> <radio> <radio> <radio> <radio>}"
    - "[it's|that's|the <reference> is] {reference}"
    - "[it's] {reference:<signs>} [and] (my name is|the name is|under|for) {name}"
  choice:
    - "[i'll take|i'd like|give me|book|let's do|let's go with] the {time} (one|flight) [please]"
    - "[i'll take|i'd like|give me|book] the (one|flight) [that leaves|leaving] {time}"
    - "[i'll take|i'd like|give me|book] the (one|flight) (arriving|that arrives|that gets in|that lands) {arrival_time}"
    - "[i'll take|i'd like|give me|book|let's go with] the ({airline}|{stops}) (one|flight) [please]"
    - "[i'll take|i'd like|give me|book] the (one|flight) (on|with) {airline}"
    - "[i'll take|i'd like|give me|book] <numbered> [please]"
    - "[i'll take|i'd like|give me|book|let's go with] the ({ordinal}|{preference}) flight [please]"
    - the {ordinal} one
    - (let me have|i'll go for|let's say|i'll have) the ({ordinal}|{preference}|{airline}) one
    - (book|reserve|i'll take|put me on) (that|this) flight [for me|please]
    - (that|this|the) flight (sounds good|works|is fine|will do|suits me)
