# What callers say to a hospital's desk. The sentences are model-written.
rules:
  want:
    - i (need|want|would like|am looking for|require|am after)
    - (i'd like|i'm looking for|we need|i'll need|i could do with|i'm hoping for)
    - (can|could|may) i (get|have|book|make|schedule)
    - (can|could|would|will) you [please] (book|find|get|schedule|arrange|set up|look for) [me]
    - "[please] (book|schedule|find|arrange|set up|get|search for) [me]"
    - <want_to> (book|make|schedule|get|arrange|set up|find|request|reserve)
    - (help me|can you help me|could you help me|i need help to) (book|find|make|schedule|get|look for)
  want_to:
    - i (need|want|would like|have|wish|am calling|am trying|am hoping|must|should) to
    - (i'd like|i'm calling|i'm ringing|i'm trying|i'm hoping|i'm looking|i've got|we need|i was hoping) to
    - (can i|could i|may i|i wanna|i gotta|is it possible to|would it be possible to|how do i|let me)
  tell_me:
    - (can|could|would) you [please] tell me
    - (tell me|do you know|i'd like to know|i want to know|i was wondering|may i ask|let me know)
  appointment: [appointment, appointment, appointment, visit, booking, consultation, checkup, reservation]
  an_appointment:
    - an appointment
    - an appointment
    - a (doctor's|new|medical|follow up|routine|same day) appointment
    - (a visit|a consultation|a slot|a time|a booking|a reservation|an opening)
  a_doctor: [a doctor, a doctor, the doctor, a physician, a specialist, someone, a provider, a good doctor]
  dr: ["doctor {doctor}", "doctor {doctor}", "dr {doctor}"]
  who: [<dr>, <dr>, "a {department}", "the {department}", "an {department}", "a {department} doctor"]
  with:
    - with <who>
    - with <dr>
    - (in|at|for|with) {department}
    - (in|at|with) the {department} (department|clinic)
    - with <dr> in {department}
    - to see <who>
  when:
    - "[on|for] {date}"
    - "[on|for] {date}"
    - "[on|for] {date} {time}"
    - "[on|for] {date} {time}"
    - "{time} [on] {date}"
    - "[for] {time}"
  soon: [as soon as possible, soon, right away, asap, at the earliest, whenever you can, urgently]
  opening: [anything, something, any openings, an opening, any appointments, any slots, any availability, a slot, any time]
  mine:
    - my <appointment>
    - my <appointment>
    - (an|the) appointment
    - my (existing|upcoming|next|doctor's|current) appointment
    - my {old_date} appointment
    - my <appointment> (on|for) {old_date}
    - my {department} appointment
    - my <appointment> with <who>
    - my (son's|daughter's|mother's|father's|wife's|husband's) appointment
    - the appointment i (made|booked|have)
  reference_word: [reference, booking reference, reference number, confirmation number, confirmation code, code]
  # What references are made of, so that the recogniser listens for just these.
  sign: [h, k, m, w, x, y, two, three, four, five, six, seven, eight, nine]
  signs: [<sign> <sign> <sign> <sign> <sign> <sign>]
  i_am: ["my name is {name}", "this is {name}", "the name is {name}", "it's under {name}", "the patient is {name}"]
  born: ["born [on] {birth_date}", "[my] date of birth [is] {birth_date}", "my birthday is {birth_date}", "i was born [on] {birth_date}", "dob {birth_date}"]
  my_phone: ["[my] (phone|phone number|number|cell) [is] {phone}", "you can reach me (at|on) {phone}"]
  details:
    - <i_am>
    - <i_am> [and] <born>
    - <i_am> <born> [and] <my_phone>
    - "[the|my] <reference_word> [is] {reference}"
    - <i_am> <born> [and] [the] <reference_word> [is] {reference}
  relative:
    - my (son|daughter|wife|husband|mother|father|mom|dad|baby|child|kid|toddler|partner|grandmother|little boy|little girl)
    - my (two|four|six|ten|3|5|12) year old [son|daughter]
    - (he|she)
  part:
    - (back|lower back|upper back|neck|shoulder|knee|hip|ankle|foot|heel|wrist|elbow|arm|leg|hand|finger|toe|thigh|calf)
    - (head|stomach|belly|tummy|abdomen|side|ear|throat|eye|tooth|jaw|nose|face|body|spine|chest|heart|skin)
    - (left|right) (knee|shoulder|foot|arm|leg|ear|eye|hip|side|ankle|hand)
  parts: [joints, muscles, knees, feet, legs, eyes, ears, hands, shoulders, teeth, gums, bones, arms, calves]
  bad: [bad, terrible, sharp, dull, constant, mild, strong, severe, nasty, burning, throbbing, stabbing, slight, great, chronic, awful]
  pain: [pain, pain, ache, soreness, stiffness, swelling, discomfort, cramp, tingling, numbness, itching, pressure]
  ailment:
    - a [<bad>] (cough|cold|fever|rash|headache|migraine|toothache|earache|stomach ache|backache|sore throat|runny nose)
    - a [<bad>] (lump|mole|wart|cut|wound|burn|bruise|blister|sore|sprain|temperature|stiff neck|skin problem|bump)
    - (acne|eczema|diarrhea|constipation|heartburn|nausea|dizziness|vertigo|insomnia|anxiety|depression|chills|asthma)
    - (pimples|hives|cramps|headaches|palpitations|nosebleeds|allergies|hair loss|dandruff|phlegm|fatigue|arthritis)
    - (blurry vision|high blood pressure|dry skin|ringing in my ears|painful periods|itchy eyes|mood swings|red spots)
    - an (infection|ear infection|infected cut|open wound|injury|upset stomach|itchy rash|ulcer|eye infection)
    - "[a] [<bad>] <pain> in my (<part>|<parts>)"
    - "[<bad>] (back|knee|neck|joint|muscle|stomach|shoulder|foot|ear|tooth|abdominal) pain"
    - (trouble|difficulty|problems|a hard time) (sleeping|hearing|seeing|walking|swallowing|concentrating|urinating|reading)
  feeling:
    - (dizzy|sick|tired|weak|nauseous|cold|feverish|lightheaded|unwell|exhausted|bloated|shaky|chilly|faint|ill)
    - (sad|depressed|anxious|down|low|stressed|lonely|hopeless|miserable|worthless|heartbroken|empty)
  trigger:
    - when i (walk|run|stand up|sit down|bend over|lie down|eat|wake up|move|swallow|climb stairs|exercise|touch it|lift things|read|play sports)
    - (at night|in the morning|after meals|all the time|after work|in cold weather|every day|after the gym|on and off|lately)
  since:
    - for {duration}
    - for (about|over|nearly|the last|the past) {duration}
    - "{duration:since (yesterday|monday|last week|last night|friday|last month)}"
  i_have: [i have, i have, i've got, i've been having, i have been getting, i keep getting, i'm having, i am suffering from, i feel, i get, i've had, i think i have, i woke up with, i noticed]
  complaint:
    - <i_have> {symptoms:<ailment>}
    - "{symptoms:my <part> (hurts|aches|is sore|is swollen|is killing me|is hurting|is painful|is stiff|feels strange)}"
    - i feel {symptoms:<feeling>}
  medicine: [my medication, my medicine, my pills, my tablets, the antibiotics, ibuprofen, aspirin, insulin, tylenol, metformin, my blood pressure medicine, these drugs, my inhaler, my antidepressants]
  test: [blood test, test, lab, x ray, scan, mri, biopsy, urine test, blood work, covid test, ultrasound]
  place: [the pharmacy, the cafeteria, the lab, the gift shop, the emergency room, the main entrance, the chapel, the billing office, reception, the lost and found, the hospital]
  condition: [diabetes, asthma, shingles, anemia, high blood pressure, lyme disease, arthritis, the flu, kidney disease, cancer, measles, hepatitis, head lice, osteoporosis, copd, pneumonia]

acts:
  book_appointment:
    - book {department} [for my (son|daughter|wife|husband|mother)] [on {date}]
    - (make|schedule|book) the (appointment|booking) (for|on) {date}
    - <want> <an_appointment> [please]
    - <want> <an_appointment> <with>
    - <want> <an_appointment> <when>
    - <want> <an_appointment> <with> <when>
    - <want> <an_appointment> <when> <with>
    - <want> <an_appointment> [<with>] <soon>
    - <want> a {department} (appointment|visit|checkup) [<when>]
    - <want> <a_doctor> [please|near here|nearby|in the area|in town]
    - <want> (a|an) {department} [please|near me|in the area|<when>]
    - <want> (a|an) {department} (in|around|near) (springfield|oakland|the city|boston|san mateo|downtown|santa cruz)
    - <want> <a_doctor> (in|around|near) (springfield|oakland|the city|boston|san mateo|downtown|santa cruz)
    - <want_to> (see|visit|consult|go to|meet with|be seen by|get in to see) <a_doctor> [<when>|<soon>]
    - <want_to> (see|visit|consult|go to|meet with|be seen by|get in with) <who> [<when>|<soon>]
    - (can|could|may) i see (a|an|the) {department} [{date}|<when>|<soon>]
    - <want_to> see <dr> (in|from) {department} [<when>]
    - <want_to> (come in|be seen|register|book|book in|get seen|sign up for a visit) [<when>]
    - <want_to> (register|book) (with|for) ({department}|<dr>) [<when>]
    - (book|put|fit|squeeze|pencil|get) me in [<with>] [<when>]
    - (can|could) you (fit|squeeze|book|get) (me|us|my son|my mother) in [<with>] <when>
    - (do you have|is there|are there|have you got) <opening> [available|free|open] <with> [<when>]
    - (do you have|is there|are there|have you got) <opening> [available|free|open] <when> <with>
    - (is|will) <who> (free|available|be free|be available|taking patients) <when>
    - (can|could) <who> see me [<when>]
    - does <who> have <opening> [<when>]
    - (when|what) is the (next|first|earliest|soonest) [available|free] (appointment|opening|slot) [<with>]
    - (when|how soon) can i (see|get in with|get an appointment with) (<who>|<a_doctor>)
    - "[new] (appointment|appointments|booking|registration) [please]"
    - (book|make|schedule) [an] appointment
    - "{department} appointment [<when>] [please]"
    - appointment <with> [<when>]
    - <relative> needs (to see|an appointment with) (<who>|<a_doctor>) [<when>]
    - <want> <an_appointment> for <relative> [<with>] [<when>]
    - <want> <an_appointment> [<with>] for {name} [<when>]
    - <want> <an_appointment> <with> [<when>] <details>
    - "[hello|hi] <i_am> [and] <want> <an_appointment> [<with>] [<when>]"
    - <want> (another|a second|one more) appointment [<with>]
    - (i was referred to|my doctor sent me to|i was told to see|i have a referral for|i'm due to see) <who>
    - (it's time|i'm due|i'm overdue) (for a visit to|to see|to go to) (<who>|<a_doctor>)
    - (it has been|it's been) (a while|ages|years) since i (saw|went to) (<who>|<a_doctor>) [<want> <an_appointment>]
    - <want_to> (book|schedule|see|visit) (with him|with her|with them|that doctor|this doctor) [<when>]
    - i'm (a new patient|new in town|new here) and <want> (<an_appointment>|<a_doctor>)
    - do you know (a|any|of a) [good] ({department}|doctor|doctors) [nearby|in the area]
    - <want_to> (book|find|get) (a|an) {department} [<when>]
    - (i'm calling about|i'm interested in|what about|i was thinking of) (seeing|getting in with|booking with) <who>
    - <want_to> get (something|a time|a visit|myself) (in the diary|on the calendar|booked|set up) [<with>]
    - <want_to> see (one of your|one of the|someone in|somebody from|a doctor in|anyone in) {department} [<when>]
    - (any|what) (appointments|openings|times|slots) (available|are available|are free|do you have) [<with>] [<when>]

  describe_symptoms:
    - <i_have> {symptoms:<ailment>}
    - <i_have> {symptoms:<ailment>} [lately|again|today|and it won't go away|and it's getting worse]
    - <i_have> {symptoms:<ailment> and <ailment>}
    - <i_have> {symptoms:<ailment> <trigger>}
    - <i_have> {symptoms:<ailment>} <since>
    - <i_have> {symptoms:<ailment>} (but no|and no|without) (fever|cough|pain|rash|other symptoms)
    - (i don't have|there's no|no) (a fever|fever|pain|a cough) (but|just|only) {symptoms:<ailment>}
    - "{symptoms:<ailment>} [<since>]"
    - "{symptoms:my <part> (hurts|aches|is hurting|is aching|is sore|is swollen|is stiff|throbs|itches|burns)} [a lot|so much|badly|<since>]"
    - "{symptoms:my <part> (hurts|aches|is painful|feels weak|goes numb|clicks|locks up|gives way) <trigger>}"
    - "{symptoms:my <parts> (hurt|ache|are sore|are swollen|feel stiff|are killing me|feel heavy|are itchy|cramp)} [<trigger>]"
    - "{symptoms:my <part> has been (hurting|bothering me|acting up|playing up|sore|aching)} [<since>]"
    - "{symptoms:<trigger> my <part> (hurts|aches|starts to hurt|feels tight)}"
    - "{symptoms:<trigger> i (feel <feeling>|get <ailment>|have <ailment>)}"
    - "{symptoms:it (hurts|burns|stings|aches|is painful) <trigger>}"
    - (there is|there's) {symptoms:(a <bad> <pain>|a lump|a rash|something wrong|a swelling|a cut) (in|on|with) my <part>}
    - "{symptoms:the <pain> in my <part> (is unbearable|won't stop|keeps me awake|is getting worse|comes and goes)}"
    - (i feel|i'm feeling|i've been feeling|i am|i always feel|i get|i often feel) [very|so|really|a bit] {symptoms:<feeling>} [<trigger>|<since>]
    - (i feel|i'm) {symptoms:<feeling> and <feeling>}
    - "{symptoms:i can't (sleep|hear well|see clearly|walk properly|bend my knee|lift my arm|turn my head|focus|get warm|keep food down|stand for long|eat)} [<since>|because of the pain]"
    - "{symptoms:i (can't stop|keep|am always|have been) (coughing|sneezing|vomiting|throwing up|itching|crying|shivering|wheezing|worrying|scratching|forgetting things)} [<since>]"
    - "{symptoms:i (hurt|injured|twisted|sprained|cut|burned|banged|pulled|bruised|broke) my <part>} [playing football|at work|at the gym|in a fall|while running|in the kitchen|during a game]"
    - "{symptoms:i (fell|slipped|tripped|had a fall|got tackled|was playing tennis|came off my bike) and [now] my <part> (hurts|is swollen|is bruised)}"
    - "{symptoms:i (got injured|hurt myself|have an injury from|was hurt) (playing sports|training|basketball|in a match|skiing)}"
    - "{symptoms:my (wound|cut|sore|incision|scrape) (is infected|isn't healing|is oozing|has pus in it|opened up|smells bad|is red and hot|keeps bleeding)}"
    - "{symptoms:my hair (is falling out|is thinning|comes out in clumps|keeps shedding|is getting thin)} [when i wash it|when i brush it]"
    - "{symptoms:(i'm losing my hair|i'm going bald|i have a bald spot|my scalp itches|there's hair all over my pillow)}"
    - "{symptoms:my (skin|face|back|forehead) (is itchy|is red|is peeling|is dry|is breaking out|is covered in spots|has pimples|is blotchy|is oily)}"
    - "{symptoms:(my vision is|my eyesight is|everything looks|things are|my sight gets) (blurry|blurred|cloudy|foggy|fuzzy|out of focus|getting worse)}"
    - "{symptoms:my ears (are ringing|feel blocked|are clogged|keep popping|are leaking)}"
    - "{symptoms:(the room is spinning|my head spins|i lose my balance|i get light headed|everything goes round)} [<trigger>]"
    - "{symptoms:(my heart races|my heart skips beats|my chest feels tight|i get out of breath|it's hard to breathe|i get winded)} [<trigger>]"
    - "{symptoms:(i have no energy|my body feels weak|i have no strength|i'm tired all the time|i'm worn out|i can barely get up)}"
    - "{symptoms:(i'm always cold|i'm freezing|i have the shivers|my hands are like ice|i feel cold inside)} [even under blankets|even in summer|and i don't know why]"
    - "{symptoms:(i can't cope|i cry all the time|nothing makes me happy|i'm not myself|i can't get over the breakup|i'm grieving|my feelings hurt)}"
    - "{symptoms:(it burns when i pee|i pee all the time|there's blood in my urine|my period is late|i think i'm pregnant|i have hot flashes)}"
    - "{symptoms:(my gums bleed|i chipped a tooth|my filling came out|i lost my voice|my nose is blocked|i'm coughing up mucus)}"
    - "{symptoms:it feels like (needles|a knife|fire|a weight|something is stuck|a knot|electricity) in my <part>}"
    - "{symptoms:(every time|whenever|after|ever since) i (eat|drink milk|exercise|work|go outside|travel|swim) i (get <ailment>|feel <feeling>)}"
    - "{symptoms:(back pain|a bad back|back ache|back trouble|back problems|no appetite|no energy|a late period|morning sickness)}"
    - (why|how come) {symptoms:(does my <part> hurt|do i feel <feeling>|do i keep getting <ailment>|is my <part> so sore)}
    - <complaint> (what should i do|what could it be|is it serious|what is wrong with me|can you help|why)
    - <complaint> (who should i see|which department do i need|what kind of doctor do i need|where should i go)
    - (who|which doctor|which department|what kind of doctor) (should i see|do i need|is best|do i go to) for {symptoms:<ailment>}
    - <complaint> [and|so] <want> (<an_appointment>|<a_doctor>) [<when>]
    - <complaint> [and|so] <want_to> see (<a_doctor>|<who>) [<when>]
    - <want> <an_appointment> [<when>] (for|about|because of) {symptoms:(<ailment>|my <part>|my <parts>)}
    - <want_to> see (<a_doctor>|<who>) (for|about) {symptoms:(<ailment>|my <part>|my <parts>)} [<when>]
    - <want> (<an_appointment>|<a_doctor>) [because] <complaint>
    - <want_to> (get|have) {symptoms:my (<part>|<parts>|blood pressure|hearing|mole)} (checked|looked at|examined)
    - <want> {symptoms:(a physical|a physical exam|a checkup|an eye exam|a teeth cleaning|a pap smear|a hearing test|an annual check up)} [<when>]
    - <relative> (has|has got|woke up with|is complaining of|keeps getting|has had) {symptoms:<ailment>} [<since>]
    - <relative> has {symptoms:an (earache|ear infection|itchy rash|upset stomach|awful cough|eye infection)}
    - <relative> (is|feels|seems|has been) {symptoms:(<feeling>|vomiting|coughing|limping|not eating|running a fever)} [<since>]
    - <relative> {symptoms:(hurt|cut|twisted|bumped) (his|her) <part>}
    - (i'm worried about|i'm calling about|it's about|something is wrong with|i have a problem with|it's) {symptoms:my (<part>|<parts>)}
    - "{symptoms:(i'm sick|i don't feel well|i'm not feeling good|i feel awful|i'm under the weather|i haven't been well)} [<want> <a_doctor>]"
    - (i don't know|i'm not sure) (which department|who|what kind of doctor) [i need|to see] [but] <complaint>

  check_appointment:
    - <want_to> (check|confirm|look up|verify|check on|double check|review) <mine>
    - (when|what time|what day|where) is <mine> [again]
    - <tell_me> (when|what time|what day) <mine> is
    - (can|could) you (check|look up|find|confirm|remind me of|pull up) <mine>
    - (do i have|have i got) (an appointment|any appointments|anything booked|a booking) [coming up|with you|on {old_date}]
    - i (forgot|can't remember|don't remember|am not sure) (when|what time|what day) <mine> is
    - (what appointments do i have|when am i booked|am i booked in|when am i due in|who am i seeing|when do i see the doctor)
    - (i forgot|i can't remember|remind me|i've lost track of|i don't know) (when|what time|what day) (i'm due|i'm supposed to come in|i have to be there|i'm seeing the doctor|i booked)
    - (is|did) <mine> (still on|confirmed|go through|still scheduled)
    - (check|look up|find|confirm) <mine> [<details>]
    - <want_to> check <mine> <details>
    - i'm calling (about|to ask about|regarding) <mine>

  move_appointment:
    - <want_to> (move|change|reschedule|rebook|postpone|rearrange|shift|switch) <mine> [please]
    - <want_to> (move|change|reschedule|push|shift|switch) <mine> to {date} [{time}]
    - <want_to> (move|change|reschedule) my <appointment> from {old_date} to {date} [{time}]
    - <want_to> (move|change|reschedule) <mine> to {time}
    - (can|could) (you|we) (move|change|reschedule|postpone|push back|bring forward) <mine> [to {date}]
    - "[please] (move|change|reschedule|postpone) <mine> [to {date}]"
    - <want_to> (reschedule|rebook) [please|for {date}]
    - "[can i|can you|i want to|i need to|please] (move|reschedule|postpone) it [please]"
    - (reschedule|rescheduling|reschedule appointment|change appointment|move appointment)
    - <want_to> change the (time|date|day) of <mine>
    - <want> a (different|new|later|better) (time|day|date) for <mine>
    - i (can't make|won't make|can't keep|have a conflict with) <mine> (can we move it|can i come another day|and need another time|can i do {date} instead)
    - i (have|already have|booked) an appointment [on {old_date}] (and|but) <want_to> (move|change|reschedule) it [to {date}]
    - something (came up|has come up) [and|so] <want_to> (move|reschedule|push back) <mine>
    - <want_to> (move|reschedule|change) <mine> <details>
    - <mine> (doesn't work for me anymore|needs to be moved|has to be changed|clashes with work)

  cancel_appointment:
    - <want_to> cancel <mine> [please]
    - <want_to> (call off|drop|delete|remove|withdraw|scrap) <mine>
    - (can|could|would) you [please] cancel <mine> [for me]
    - "[please] cancel <mine>"
    - (cancel appointment|cancellation|a cancellation|cancel registration|cancel booking) [please]
    - <want_to> (cancel|make a cancellation)
    - i (don't need|no longer need|don't want|won't be needing) <mine> [anymore|after all]
    - i (won't be coming to|can't come to|am not going to make|can't attend|can't make) <mine> [so please cancel it|cancel it]
    - i (have|booked|made) an appointment [on {old_date}|with <who>] (and|but|that) <want_to> cancel [it]
    - (i feel better|i'm better now|it cleared up|i'm out of town|something came up) [so] (please|<want_to>) cancel <mine>
    - take me off the (schedule|list|calendar) [for {old_date}]
    - <want_to> cancel <mine> <details>
    - <i_am> [and] <want_to> cancel <mine>

  ask_departments:
    - (what|which) (departments|clinics|specialties|specialists|kinds of doctors) (do you have|are there|are available|can i book)
    - (<tell_me>|list|read me) (your|the|all the) (departments|clinics|specialties)
    - (do you have|is there|does the hospital have) (a|an) {department} (department|clinic|unit|there|on staff)
    - do you (have|offer|do) {department} [there|at all]

  ask_doctors:
    - (who|which doctors|what doctors) (works|work|is|are|do you have) in {department}
    - who (are|is) (the|your) {department} [doctors|there]
    - who are (the|your) {department:(cardiologists|dermatologists|dentists|pediatricians|eye doctors|neurologists)}
    - (which|what) {department} [doctors] (do you have|are there|work there)
    - (<tell_me>|list|name) (the|your) (doctors|physicians|specialists) [in {department}]
    - (who are the doctors|which doctors do you have|what doctors are there|who works there|who can i see) [in {department}]
    - how many (doctors are there in {department}|{department} do you have)
    - what is the name of the {department}

  ask_about_doctor:
    - (who is|tell me about|what do you know about|i'd like information on) <dr>
    - (what|which) (department|clinic|specialty) (is|does) <dr> [in|work in]
    - what (does <dr> do|does <dr> specialize in|kind of doctor is <dr>|does <dr> treat)
    - does <dr> [still] work (there|here|at the hospital|in {department})
    - (is there|do you have) a <dr> [there]
    - is <dr> a {department}
    - what (kind of doctor is|is the specialty of) (he|she|that doctor)

  ask_hours:
    - (when|what days|which days|what hours|what times) (is|does) <dr> (in|work|working|see patients|have clinic|in the office)
    - (when|what days|what time|what hours) (is|does) [the] {department} [clinic|department] (open|close|closed|see patients)
    - what (are|is) the (hours|opening hours|clinic hours|schedule|office hours) (of|for|in) ({department}|<dr>)
    - what (are|is) (<dr>|the {department}|{department}) (hours|schedule|office hours)
    - <tell_me> when (<dr> is in|<dr> works|{department} is open|{department} closes)
    - (is|does) (<dr>|{department}|the {department}) (open|work|in) (on weekends|on saturdays|in the evenings|every day|on mondays|late)
    - how late is [the] {department} open
    - (what are|tell me) (his|her|their|the clinic) (hours|working days)
    - (when|what days) (does he|does she|do they) (work|see patients)

  ask_location:
    - (where is|where's|where do i find|how do i get to|where can i find) [the] {department} [department|clinic|office]
    - (what|which) (floor|building|room|wing) is (<dr>|{department}|the {department}|that|it) (on|in)
    - where (is|does|do i find) <dr> [office|see patients|located]
    - <tell_me> where (<dr>|{department}|the {department}) is
    - (where is|where's) (his|her|their|that|the doctor's) (office|clinic|room) [located]
    - where (do i go|should i go|do i need to go) [for that|for it|when i arrive]

  ask_question:
    - (where (can|do|should) i park|is there [any|free] parking|do you have (parking|a parking lot|a garage)) [there|at the hospital]
    - (how much is|what does it cost for|do i pay for|what about|tell me about) [the] parking
    - (what is|what's|can i have|could i get|give me|<tell_me>) (the|your|their|the hospital's) (address|street address|location)
    - (what is|what's|can i have|could i get|give me|<tell_me>) (your|their|the hospital's|the office|the doctor's) (phone number|contact number|telephone number|contact details)
    - (where are you|where are they|where is the hospital|where is it) [located]
    - how (do|can) i (get there|get to the hospital|find you|reach you) [by bus|by train|by car]
    - (which bus|what train|is there a bus that|does the subway) (goes|go|stops|stop) (there|to the hospital|nearby)
    - (what are|when are|<tell_me>) [the|your] (visiting hours|visiting times|opening hours|hours)
    - (when|what time) (do you|does the hospital) (open|close)
    - (are you|is the hospital) open (on weekends|on sundays|on holidays|at night|today|on christmas|late)
    - (can i|when can i|can my kids|how many people can) visit (a patient|my father|my wife|someone|the ward) [in the hospital]
    - (where is|where's|is there|how do i find|when does|what are the hours of) <place> [open|close]
    - (do you|does the hospital|do they|does the doctor) (take|accept) (my insurance|insurance|medicare|medicaid|blue cross|aetna|cigna|humana|kaiser|credit cards|cash|walk ins|new patients)
    - (what|which) (insurance|insurance plans|payment methods) do you (take|accept)
    - (is it|is this|will it be|is the visit) covered [by my insurance|by medicare]
    - how much (is|does|will|would) (it|an appointment|a visit|a consultation|that|a checkup) [cost|be] [without insurance]
    - (what if i|i) (don't have insurance|can't afford it|am late|miss my appointment|am running late)
    - (how|where) (do|can) i (pay my bill|get my medical records|make a complaint|get a sick note|update my address|sign up for the portal|volunteer|donate blood)
    - i (have a question about|need help with|want to ask about|need information on) (my bill|billing|insurance|parking|my records|the patient portal|visiting)
    - i (need|want|would like) (a copy of my records|to pay my bill|to make a complaint|an interpreter|a wheelchair|directions)
    - what (should|do) i [need to] bring [to my appointment|with me]
    - (do i need|should i bring|do i have to have) (a referral|id|my insurance card|a mask|any paperwork|to fast|to pay up front)
    - how (early should i arrive|long does an appointment take|long will it take|long is the wait|soon should i get there)
    - (is there|what is|what's) (a|the|your) (cancellation fee|cancellation policy|charge for missing it|privacy policy|mask policy|late fee)
    - (is there|do you have|does the hospital have) (wifi|a cafeteria|an atm|wheelchair access|an interpreter|a pharmacy|an elevator|a smoking area|a prayer room)
    - can i bring (my dog|a friend|my children|flowers|my husband|someone|food) [with me|along]
    - do you (offer|do|give|provide) (video appointments|telehealth|flu shots|vaccines|x rays|blood tests|payment plans|home visits|classes)
    - where (can|do) i (get something to eat|get a coffee|get blood drawn|check in|pick up a prescription|get a flu shot)
    - i (left|lost) my (wallet|phone|bag|coat|glasses) (at the hospital|in the waiting room|there)
    - (what is|what's|what are) (their|his|her|the doctor's) (rating|reviews|qualifications)
    - (what is|what causes|how do you prevent|how do you treat|what are the symptoms of|who is at risk for|how do they diagnose) <condition>
    - (tell me about|do you have information about|i'd like to know about|what are the treatments for) <condition>
    - (i have|i've got|can i ask|i'd like to ask) a [quick] question [about the hospital]
    - how many (beds|floors|nurses|patients) (do you have|are there)
    - (by the way|before that|quick question|one more thing|first) (where do i park|do you take insurance|what's the address|how much is it)

  ask_clinical:
    - (is|could) (that|it|this) [be] (serious|dangerous|cancer|normal|contagious|something bad)
    - (should i be worried|do i need to worry|should i go to the emergency room or wait|can it wait)
    - (can|should|may) i (take|stop taking|keep taking|skip|double) <medicine> [with food|with alcohol|while pregnant|tonight|with <medicine>]
    - (how much|how many|how often) (<medicine>|pills|of it) (should|can|do) i take
    - what (is the dose|are the side effects|is the right dosage) (of|for) <medicine>
    - is it (safe|okay|all right) to (take|mix|drink with|give my child) <medicine>
    - i (need|want|would like) (a refill|a new prescription|a repeat prescription|to renew my prescription|more) [of|for] [<medicine>]
    - i (ran out of|missed a dose of|forgot to take|have a question about|am having side effects from) <medicine>
    - (can|could) (you|the doctor) (refill|renew|change|prescribe|increase) (<medicine>|my prescription|something for the pain)
    - (what|which) (medicine|medication|painkiller|antibiotic) should i (take|use|buy)
    - (are|have) my <test> results (back|ready|in|come back) [yet]
    - (<want_to>|i'm waiting to) (get|know|hear|ask about|discuss|check) (my <test> results|the results of my <test>)
    - what (did|does|do) my <test> (show|say|mean|results mean)
    - (is|was) my <test> (normal|positive|negative|okay)
    - (test results|lab results|prescription refill|my results|medication question) [please]

  inform:
    - (make it|make that|let's do|let's say|let's try|how about|what about|try|i'd prefer|i'd rather do|i meant|actually) <when> [instead|please|then]
    - (change|switch|move) (it|that|the day|the date) to {date} [{time}]
    - (change|switch|move) (it|that|the time) to {time}
    - (can|could) you (change|make|set|switch) (it|that|the time|the timing|the date|the day) [to] ({time}|{date}|{date} {time})
    - (how about|what about|try|let's try) {time}
    - (can|could) (we|you|i) (do|make it|try|come|have it) <when> [instead]
    - (do you have|is there|are there|have you got) <opening> [available|free|open] <when>
    - (is|are) (he|she|they|the doctor) (free|available|in) <when>
    - "[please] (book|schedule|set|put) it <when> [if possible|if it's available]"
    - <when> (works|works for me|would be great|is better|suits me|is best|is fine|if possible|instead)
    - i (can come|am free|can only do|would like it|need it|want it|want to go|want to see him|am available) <when>
    - (is there|do you have) anything (around|closer to|near) {time:(ten|eleven|two|three|9|4)}
    - (anything|what do you have|what's available|what about something) <when>
    - (make it|i'd prefer|i'd rather see|i meant|actually|how about|what about|with) <who> [instead|please]
    - (it should be|it has to be|i'm supposed to see|i asked for|i wanted) (<who>|{department})
    - (it has to be|it should be|i wanted|i asked for) <when>
    - "{date} (suits me more|is easier for me|is more convenient|would be handier)"
    - (make it|i meant|actually|how about|switch to|change it to) {department} [instead]
    - (is there|do you have|can i see|i'd like|i want|i'd prefer|can you find|how about|i want to try) {other_doctor} [instead|please]
    - "{other_doctor} [please]"
    - <details>
    - <born>
    - (the name is|the name should be|it's for|it's spelled|change the name to) {name}
    - (the date of birth is|the birth date should be|change the birthday to) {birth_date}
    - (the phone number is|the number should be|change the number to) {phone}

  more:
    - (is there|do you have|can you find) (anyone|anybody|someone) else
    - (any|what) other (times|days|appointments|openings) [do you have|are there]
    - (a different|another) (time|day) [please]
  any:
    - any (doctor|department) [is fine|will do]
    - "[just] (whoever|whichever doctor) (is free|is available|can see me first)"
    - (as soon as possible|the sooner the better|asap|first available|the next available) [please]
  correct:
    - "[no] (the|my) (doctor|department|date of birth|birthday|birth date) is (wrong|not right)"
    - "[that's the] wrong (doctor|department|date of birth|birthday)"
    - (can i|i want to|i need to) (change|fix) the (doctor|department|date of birth|day|time|date)
  "yes":
    - (yes|yeah|okay|sure) [i would like to|i want to|please|you can] (confirm|book|make|schedule) the (appointment|booking)
    - "[yes] it (came on|started|began) (suddenly|all at once|out of nowhere)"
  "no":
    - "[no] (it's been gradual|it came on gradually|it built up slowly|it's nothing like that|it's only mild)"
    - no (nothing like that|none of those|i'm fine otherwise|it's not that bad|not right now|it came on slowly|not at the moment)
    - no (i'm safe|i would never|i can breathe fine|it's just a small one|no thoughts like that)

  other:
    - <want> (a haircut|a table for two|a massage|a taxi|a hotel room|a flight to denver|a plumber|an oil change|a lawyer|a vet) [for tomorrow|tonight]
    - (cancel|move|reschedule|check) my (flight|order|subscription|dinner reservation|credit card|meeting|alarm|gym membership)
    - my (car|phone|laptop|washing machine|internet|printer|card|tire) (is broken|won't start|is making a noise|has a problem|isn't working|is leaking)
    - (where is|when does) the (bank|airport|post office|mall|library|nearest gas station) [open|close]
    - how much (is|does) (a pizza|gas|a ticket|my rent|an iphone) [cost]
    - i (have|feel like|need) (a meeting|a pizza|a vacation|a new job|a nap|dancing|two cats)
    - (<want_to> make|can you confirm|cancel) (a|my) (reservation at the steakhouse|restaurant reservation|table for four)
    - (how many vacation days do i have|i need to request time off work|what are my employee benefits|when is payday)
    - how many calories are in (a banana|rice|a burger)
    - (what is|how do i get|i need to renew) (my credit score|car insurance|a passport|my pay stub)

answers:
  department:
    - "{department} [please]"
    - "[the|a|an] {department} [department|clinic|doctor] [please]"
    - (it's|i need|i want|i think|probably|just|i'd like|for|with) [a|the] {department}
    - <dr> [please]
    - "{doctor}"
    - (i'd like|i want|with|i usually see|my doctor is) <dr>
    - (someone in|somebody in|a doctor in|one of the|your) {department}
    - <dr> in {department}
    - (<who>|{department}) <when>
    - "[it's|it's for|for] {symptoms:my (<part>|<parts>)}"
  doctor:
    - "[doctor|dr] {doctor} [please]"
    - (i mean|it's|i want|i'd like) [doctor] {doctor}
    - the {department} [one]
    - the one in {department}
    - the {ordinal} [one]
  date:
    - "{date}"
    - "{date:the (first|second|third|fourth|fifth)}"
    - "[on] {date} [please|if possible|would be good|works for me]"
    - "[on] {date} {time}"
    - "{time} [on] {date}"
    - (maybe|let's say|how about|preferably|sometime) {date}
    - (the same day|same day) [but] {time}
  time:
    - "[sometime|preferably] {time} [please]"
  duration:
    - "[for|about|for about|maybe|almost|over|it's been] {duration} [now|or so]"
    - <since>
    - (it started|it began) {duration} ago
    - i've had it <since>
  name:
    - "{name}"
    - "{name} [please]"
    - "[sure|okay|yes|that would be] {name}"
    - "[it's] {name:(tom|ann|bo|kevin|lucy|omar|grace|anna) (lee|chen|walker|kim|patel|garcia|turner|evans|wright|murphy)}"
    - (it's|my name is|the name is|this is|i'm|i am|her name is|his name is|the patient is|it's for|for) {name}
    - "[it's|my name is] {name} [and] <born>"
    - "{name} {birth_date}"
    - "[it's|my name is] {name} <born> [and] <my_phone>"
    - "[it's|my name is] {name} [and] <my_phone>"
    - "[it's] {name} <born> [and] [the] <reference_word> [is] {reference}"
  birth_date:
    - "{birth_date}"
    - "{birth_date}"
    - (it's|that's|it is|i was born on|she was born on|he was born|born|my birthday is|the date of birth is) {birth_date}
    - "[it's] {birth_date} [and] <my_phone>"
    - "[it's] {birth_date} [and] [the] <reference_word> is {reference}"
  reference:
    - "{reference:<signs>}"
    - "{reference:<signs>} [please]"
    - (it's|that's|i have|i've got|it says|the <reference_word> is) {reference:<signs>}
    - "[it's|i think it's|my <reference_word> is] {reference}"
    - "[it's] {phone}"
    - <my_phone>
    - (i don't have it|i don't have the reference|i lost it|no reference) [but] <my_phone>
    - i booked with {phone}
  choice:
    - "[i'll take|i'd like|give me|book|let's do|let's go with] the {time} [one|slot|appointment] [please]"
    - "[i'll take|i'd like|let's do] {time} [please|is fine|works|is good]"
    - "[i'll take|i'd like] the (one|appointment|slot) {time}"
    - "[i'll take|i'd like] the (one|appointment) (with <dr>|on {date}|in {department})"
    - the ({date}|{department}) (one|appointment)
    - "[i'll take|let's do] {date} {time} [please|is fine|works]"
    - (pencil me in for|i could manage|sign me up for|i'll come) {time}
    - "[i'll take|i'd like] the {ordinal} (appointment|slot|time)"
