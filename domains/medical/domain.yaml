title: Hospital desk
default_task: book_appointment
fallback: make_sense

names:
  other_doctor:
    another: [another doctor, a different doctor, any other doctor, some other doctor, another physician]

slots:
  department:
    type: department
    called: [department, clinic, specialty]
    skippable: true
    ask:
      - Which department?
      - Please name a department, such as general medicine, or a doctor. Or tell me what's wrong.
    unknown: Sorry, we have no {text} here.
  doctor:
    type: doctor
    called: [doctor, physician]
    skippable: true
    ask: [Which doctor?, Please say the doctor's last name.]
    unknown: Sorry, I can't find a doctor called {text}.
  other_doctor: {type: other_doctor}
  date:
    type: date
    called: [day, date]
    skippable: true
    any_of: true
    # The offers that follow say the day and the time.
    echo: []
    ask: [What day would suit you?, "Please say a day, such as tomorrow or next Tuesday."]
  old_date: {type: date, called: [day of the present appointment]}
  time:
    type: time
    skippable: true
    echo: []
    ask: [What time would suit you?, "Please say a time, such as ten in the morning."]
  symptoms:
    type: text
    whole_turn: [describe_symptoms]
    skippable: true
    ask: ["What's the trouble? Tell me in your own words, and I'll suggest a department.", What are the symptoms?]
  warning_signs:
    type: yes_no
    screening: true
    ask: "{case.screening}"
    help: If you're not sure, it's safest to call {emergency_number} now.
  duration:
    type: duration
    skippable: true
    ask: [How long has it been going on?, "About how many days or weeks has it lasted?"]
  age:
    type: text
    skippable: true
    ask: How old is the patient?
  name:
    type: person
    called: [name, patient's name, spelling]
    lasting: true
    ask: [What's the patient's full name?, Please say the patient's first and last name.]
  birth_date:
    type: birth_date
    called: [date of birth, birth date, birthday]
    lasting: true
    ask: [What's the date of birth?, "Please say the patient's date of birth, with the month, day and year."]
  reference:
    type: reference
    called: [reference, code, confirmation number]
    lasting: true
    skippable: true
    ask:
      - What's the booking reference, or the phone number that you booked with?
      - Please say the six letters and digits of the reference, or your phone number.
  another:
    type: yes_no
    ask: Do you want this new one as well?
  question:
    type: text
    whole_turn: [ask_question]
    skippable: true
    ask: What would you like to know?

tasks:
  book_appointment:
    label: book an appointment
    acts: [book_appointment, describe_symptoms]
    amended_by: move_appointment
    steps:
      - {run: notice_symptoms, uses: [symptoms, department, doctor]}
      - ask: department
        when: [not doctor, not symptoms]
        question: Which department or doctor would you like? Or tell me what's wrong.
      - {ask: symptoms, when: [not doctor, not department]}
      - {run: advise, uses: [symptoms, department, doctor, warning_signs, duration, age]}
      - {run: settle_doctor, uses: [department, doctor, other_doctor]}
      - {run: find_times, uses: [department, doctor, date, time], choose: opening, called: [appointment, slot]}
      - ask: name
      - {run: complete_name, uses: [name]}
      - ask: birth_date
      # Not from caller ID, which proves nothing: these three details open the patient's other bookings.
      - ask: phone
      - {run: check_patient, uses: [name, birth_date, phone, another], audited: true}
      - write: book
        read_back: >-
          Let me read that back.
          With {opening.with}. In {opening.department:department}. On {opening.date:date}. At {opening.time:time}.
          For {name}, born {birth_date}, phone {phone}. Shall I book it?

  check_appointment:
    label: check an appointment
    acts: [check_appointment]
    steps:
      - ask: name
      - {run: complete_name, uses: [name]}
      - ask: birth_date
      - {ask: reference, when: not phone}
      - {ask: phone, when: not reference, question: What phone number did you book with?}
      - {run: look_up, uses: [name, birth_date, reference, phone], audited: true}

  move_appointment:
    label: move an appointment
    acts: [move_appointment]
    also: [book_appointment]
    amended_by: move_appointment
    fresh: [old_date, doctor, department]
    steps:
      - ask: name
      - {run: complete_name, uses: [name]}
      - ask: birth_date
      - {ask: reference, when: not phone}
      - {ask: phone, when: not reference, question: What phone number did you book with?}
      - &identify
        run: identify
        uses: [name, birth_date, reference, phone, old_date, doctor, department]
        keeps: [doctor]
        choose: appointment
        question: Which one do you mean?
        hears: {date: old_date}
        audited: true
      - {run: settle_day, when: old_date, uses: [old_date, date]}
      - ask: date
        when: not time
        question: I found it. You're booked for {appointment.speech}. What day would suit you better?
      - {run: find_new_times, uses: [doctor, date, time], choose: opening}
      - write: move
        read_back: >-
          Let me read that back.
          You're booked for {appointment.title}. Here's the new appointment.
          With {opening.with}. On {opening.date:date}. At {opening.time:time}. Shall I move it?

  cancel_appointment:
    label: cancel an appointment
    acts: [cancel_appointment]
    fresh: [old_date, doctor, department]
    steps:
      - ask: name
      - {run: complete_name, uses: [name]}
      - ask: birth_date
      - {ask: reference, when: not phone}
      - {ask: phone, when: not reference, question: What phone number did you book with?}
      - *identify
      - write: cancel
        read_back: I found it. It's on {appointment.speech}. Shall I cancel it?
        declined: All right, I've kept it.

  departments:
    label: hear about our departments
    acts: [ask_departments]
    aside: true
    fresh: [department]
    steps: [{run: list_departments, uses: [department]}]
  doctors:
    label: hear about our doctors
    acts: [ask_doctors]
    aside: true
    steps: [{ask: department}, {run: list_doctors, uses: [department]}]
  hours:
    label: hear a doctor's or a clinic's hours
    acts: [ask_hours, ask_about_doctor]
    aside: true
    steps: [{run: tell_hours, uses: [department, doctor]}]
  location:
    label: hear where a clinic is
    acts: [ask_location]
    aside: true
    steps: [{run: tell_location, uses: [department, doctor]}]
  faq:
    label: ask a question
    acts: [ask_question]
    aside: true
    fresh: [question]
    steps: [{ask: question}, {run: answer, uses: [question]}]
  clinical_question:
    label: ask about medication or test results
    acts: [ask_clinical]
    aside: true
    steps: [{run: refer_to_staff}]

often_said:
  - In an emergency, call {emergency_number}.
  - "{warning}"
  - For {date}.
  - On {date}.
  - It's on {date}.
  - You're booked for {date}.
  - At {clinic_time}.
  - First, {opening}.
  - Second, {opening}.
  - Third, {opening}.
  - With {doctor_title}.
  - That's with {doctor_title}.
  - Okay, {doctor}.
  - Did you say {doctor}?
  - In {department}.
  - I'd suggest {department}.
  - Okay, {department}.
  - Did you say {department}?
  - It's in {location}.
  - Here's what I found.
  - "{answer}"
  - That's from {source}.
impersonal: [offer, first, only, opening, location, case]

prompts:
  greeting: Hello, this is the hospital's automated desk. In an emergency, call {emergency_number}.
  demo: This is a demonstration, with invented doctors.
  help: >-
    I can book, check, move or cancel an appointment, suggest a department for your symptoms,
    and answer questions about the hospital.
  after_emergency: In an emergency, call {emergency_number}. If it isn't one, tell me what you need.

  tell_me_more: Can you tell me a little more? Where is the trouble, and what does it feel like?
  suggest: I'd suggest {department}.
  suggest_instead: For that I'd usually suggest {case.advised:department}, so say if you'd prefer it.
  no_department_for_that: I'm not sure who should see that here.
  no_doctors: Sorry, I have no doctors to book for that.
  only_doctor: "{only} is our only doctor in {department}."

  times: "Here's what I have. For {first.date:date}. [That's with {only}.]"
  other_time: "That time isn't free. Here are the nearest. For {first.date:date}. [That's with {only}.]"
  other_day: "Sorry, there's nothing free that day. The next free day is {first.date:date}. [That's with {only}.]"
  other_days: "Sorry, there's nothing free on those days. The next free day is {first.date:date}. [That's with {only}.]"
  time_is_free: That time is free. On {first.date:date}. At {first.time:time}. With {first.with}.
  in_the_past: That day has passed.
  too_far_ahead: I can only book up to {last_day:birth_date}.
  nothing_from_then: There's nothing free from {day:date} on.
  fully_booked: Sorry, there are no free appointments for that.

  ask_last_name: And the last name? You can spell it.
  ask_first_name: And the first name?
  impossible_birth_date: That date of birth can't be right.
  childs_birth_date: Pediatrics sees patients under 18. What's the child's date of birth?
  already_booked: >-
    You already have an appointment in that department.
    It's on {held.date:date}. At {held.time:time}. With {held.with}. The reference is {held.reference}.
  keeping: All right, you keep the one that you have. I can also move it, if you like.
  too_many: You already have {most} appointments, which is the most that I can book. I can move or cancel one.
  just_taken: Sorry, that time has just been taken.
  clash: Sorry, you already have another appointment at that time.
  booked: "You're booked. [It's in {location}.] Your reference is {reference}."

  no_proof: I can't open a booking without its reference or phone number.
  no_match: >-
    Sorry, I can't find an upcoming appointment with those details.
    I heard {tried.name}, born {tried.birth_date:birth_date}[, reference {tried.reference}][, phone {tried.phone:phone}].
    Let's try again.
  locked: Sorry, there have been too many tries, so I can't look that up for now.
  several_held: You have more than one appointment.
  looked_up: "The reference is {reference}. [It's in {location}.]"
  moved: "That's moved. You're booked for {date}. At {time}. Your reference is still {reference}."
  cancelled: That's cancelled.
  no_longer_open: That appointment has already been cancelled, or its time has passed.

  all_departments: We have {departments:department}.
  some_departments: We have {count} departments, including {departments:department}.
  doctors: In {department}, we have {doctors}.
  doctor_hours: "{who} works in {clinic:department}, and sees patients {hours}."
  department_hours: "{clinic:department} sees patients {hours}."
  whose_hours: For which department or doctor?
  location: "{who} is in {places}."
  source: That's from {source}.
  dont_know: Sorry, I don't know that. You can ask for a person, if you like.
  for_staff: Medical questions, such as those about medication or test results, need our clinical staff.
