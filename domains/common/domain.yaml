# What every domain has. A domain's own file adds to this, and may replace any entry.

names:
  preference:
    cheapest: [cheapest, cheaper, cheap, least expensive, less expensive, lowest fare, lowest price, best price,
      too expensive, too pricey]
    fastest: [fastest, faster, quickest, quicker, shortest, shorter]
    earliest: [earliest, soonest, earlier, sooner, early]
    latest: [latest, later, late]

slots:
  ordinal: {type: ordinal}
  preference: {type: preference}
  phone:
    type: phone
    called: [phone number, phone, telephone, number]
    lasting: true
    ask:
      - What's your phone number?
      - Please say your phone number, with the area code.

tasks:
  call_back:
    label: arrange a call-back
    steps:
      - ask: phone
        caller_id: true
        question: I can have someone call you back. What's your phone number?
      - write: call_back
        read_back: Shall I ask our staff to call you back on {phone}?

prompts:
  demo: This is a demonstration, and its data is invented.
  how_can_i_help: ["How can I help?", "What can I do for you?"]
  anything_else: ["Is there anything else?", "Can I help with anything else?"]
  hello: Hello.
  welcome: You're welcome.
  welcome_back: Welcome back.
  all_right: All right.
  goodbye: Thanks for calling. Goodbye.
  left_undone: I haven't gone ahead with that.
  dropped: All right, I won't go ahead with that.
  starting_over: All right, let's start again.
  edited: Sorry, our system has just been updated, so we need to start again.
  going_back: Let's go back.
  swapped: All right, the other way round.
  take_your_time: [Take your time., "Of course, I'll wait."]
  already_done: That's already done. To change it, tell me that you want to change your booking.
  back_to_task: Now, back to where we were.
  resume: Do you still want to {task}?
  help_in_task: You can correct anything as we go, or say go back, start over, or talk to a person.
  help_choice: Pick one by its position or its time, or ask for earlier, later or other ones.
  after_emergency: If this is an emergency, please hang up and get help now. If it isn't, tell me what you need.

  ask_slot: ["What {label} would you like?", "Please tell me the {label}."]
  echo: Okay, {value}.
  check: Did you say {value}?
  which: Do you mean {candidates}?
  which_exactly: Which {label} exactly?
  which_year: ["And the year?", "Please say the whole date of birth, with the month, day and year."]
  unknown_name: Sorry, I can't find {text}.
  invalid_value: Sorry, I didn't get the {label}.
  needed: I do need that to go on.
  wrong_task: I may have misunderstood what you need.
  my_mistake: My mistake.
  what_to_change: What would you like to change?
  hear_it_all: Let me read all of it first.
  not_sure_of_yes: I want to be sure that I have this right.

  offers: Here's what I have.
  first_offer: First, {offer}.
  second_offer: Second, {offer}.
  third_offer: Third, {offer}.
  choose: ["Which would you like?", "Which one suits you?"]
  only_offer: I have {offer}. Would you like that?
  pointed_out: Of those, the {quality} is the {position} one.
  that_one: Would you like that one?
  which_one: Sorry, I'm not sure which one you mean.
  have_that: This is the nearest that I have to that.
  no_offers: Sorry, I can't find anything for that.
  nothing_earlier: There's nothing earlier.
  nothing_later: There's nothing later.
  nothing_more: That's all that I have.

  not_understood: ["Sorry, I didn't get that.", "Sorry, I didn't catch that.", "Sorry, I missed that."]
  yes_or_no: Please say yes or no.
  by_position: You can say the first one, or the second.
  spell: You can spell it, letter by letter.
  spell_with_words: You can say a word for each letter, such as kilo for K, or M as in Mike.
  key_yes_or_no: Press 1 for yes, or 2 for no.
  key_position: You can also press its number, such as 1 for the first.
  key_phone: You can also key it in.
  key_birth_date: You can also key it in, with two digits for the month, two for the day and four for the year.
  key_person: For a person, press 0.
  still_there: Are you still there?
  gone_quiet: I can't hear you, so I'll hang up now. Goodbye.

  action_failed: Sorry, I can't look that up just now.
  write_failed: Sorry, that didn't go through.
  write_unknown: Sorry, our system didn't answer, so I can't tell whether that went through. Our staff will need to check.

  giving_up: Sorry, I'm not managing to help you with this.
  transfer: I'll put you through to a colleague, and pass on what you've told me.
  transfer_failed: Sorry, nobody could take the call.
  cannot_transfer: I can't put you through to a person from here.
  nobody_in: "Nobody is at the desk just now. [Our staff are in {staffed_hours:time}.]"
  staffed_number: "[You can reach our staff on {staffed_number:phone}.]"
  other_number: Is there another number for them to call?
  call_back_queued: Thank you. I've asked our staff to call you back. Goodbye.
  cannot_go_on: Sorry that I couldn't help. Goodbye.
