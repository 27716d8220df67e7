# Model-written by a second writer, who had read the FAQ. Even items are for tuning, and odd ones are reported.
answerable:
  Where can I park?: [what about parking, 'I''m driving in, where should I put the car', have you got a car
      park, is there a blue badge space]
  How much does parking cost?: [is the car park expensive, will I have to pay for parking, what's the daily
      rate in the garage, is there free parking]
  What is the hospital's address?: [what do I put in my GPS, where exactly are you, I need directions to the
      hospital, what road is the hospital on]
  Can I get there by bus or train?: [how far is the station, is the hospital on a bus route, 'I don''t drive,
      can I come by public transport', which buses stop outside]
  What is the hospital's phone number?: [what number do I ring for the switchboard, can you give me the phone
      number, how do I phone the front desk, is there a direct number]
  What are the visiting hours?: [when can I come and see my dad, what are the visiting times, can three of us
      visit together, can I stay overnight with my child]
  Can children visit patients?: [can my six year old visit her grandma, are children allowed on the wards, can
      I take the baby in to see my husband, how old do you have to be to visit]
  What are your opening hours?: [are you open Sundays, what time do the clinics start, when does the hospital
      close, is anything open at the weekend]
  Are you open on public holidays?: [will you be open on New Year's Day, are the clinics closed for Thanksgiving,
    are you open on bank holidays, do you close on the fourth of July]
  Where is the emergency room?: [how do I get to A and E, is the ER open twenty four hours, which door is the
      emergency department, do you have an emergency room]
  Is there a cafeteria?: [can I grab a sandwich there, do you have a canteen, where can I get a cup of coffee,
    is there food available]
  Is there wifi?: [do you have wifi, is the wifi free, how do I connect to the wireless, what's the guest network
      called]
  Is the hospital wheelchair accessible?: ['my mother uses a wheelchair, can she get in', is there step free
      access, could we borrow a wheelchair at the door, are there lifts]
  Can I bring my dog?: [are dogs allowed, can my service dog come with me, do you allow animals, what's your
      pet policy]
  Can I smoke at the hospital?: [can I vape outside, is there somewhere for smokers, is smoking permitted, am
      I allowed a cigarette on the grounds]
  Do I have to wear a mask?: [are you still asking people to wear masks, what's the mask policy, do you provide
      masks, must I cover my face]
  Can I send flowers to a patient?: [can I drop off a present for a patient, may I bring a bouquet, where do
      I leave flowers, can I send a gift to my aunt on the ward]
  Is there a gift shop or an ATM?: [where can I withdraw money, do you have a gift shop, is there a cashpoint,
    when is the shop open]
  Is there a chapel?: [is there somewhere quiet to pray, do you have a chaplain, can a priest visit, is there
      a multi faith room]
  Where is the lost and found?: [I forgot my umbrella in the waiting room, did anybody find a set of keys, who
      do I ask about lost property, I've lost my phone in your building]
  Where is the pharmacy?: [is there a chemist in the hospital, how late is the pharmacy open, which floor is
      the pharmacy on, can I get my prescription filled on site]
  What should I bring to my appointment?: [what documents do you need from me, do I need my insurance card with
      me, should I bring a list of my medicines, what do I take to my first visit]
  How early should I arrive?: [how far ahead should I get there, do I need to be there early, where do I report
      when I get there, when should I show up]
  What if I'm late for my appointment?: [what if I get held up, will you still see me if I'm late, I'm running
      about twenty minutes behind, is there a grace period if I'm late]
  How long does an appointment take?: [how long are the appointments, how long does a consultation last, will
      it take more than an hour, how much time will I need for the visit]
  Is there a fee for cancelling?: [do I pay if I cancel, is there a penalty for not turning up, how much notice
      do you need to cancel, is rescheduling free]
  Do I need a referral?: [can I refer myself, must my family doctor refer me, do specialists need a referral,
    can I book without being referred]
  Are you taking new patients?: ['I''m new to the area, can I register', how do I sign up as a patient, are
      any doctors accepting new patients, 'I haven''t been before, is that okay']
  Do you take walk-ins?: [can I drop in without booking, do I need an appointment or can I just come, is there
      a walk in service, can I be seen without an appointment]
  Can someone come with me?: [may I bring a friend, can my daughter sit in on the appointment, can my teenager
      come alone, is a companion allowed]
  Do you offer video appointments?: [can it be done over Zoom, do you do online consultations, is telemedicine
      available, can I have a remote appointment]
  Can I have an interpreter?: [my father only speaks Mandarin, do you have someone who signs, can you provide
      a translator, is there language help]
  Where do I get a blood test?: [where do they take blood, what time does the lab open, can I walk in for a
      blood draw, where's the laboratory]
  Do I need to fast before a blood test?: [can I eat before my blood test, do I have to skip breakfast for the
      lab, must I be fasting, is it okay to drink coffee before blood work]
  Where do I go for an X-ray or a scan?: [where's the x-ray department, where do I go for my MRI, do you do
      CT scans, which floor is imaging on]
  Do you give flu shots?: [can I get my covid booster, are flu vaccines available, where do I go for a flu shot,
    do you do vaccinations]
  How do I get my medical records?: [how can I get hold of my notes, can you send my records to my new doctor,
    I want my medical file, who handles record requests]
  How do I use the patient portal?: [how do I sign up for the portal, I'm locked out of my online account, how
      do I reset my password, do you have a patient app]
  How do I update my details?: [I need to change my address, 'I''ve got new insurance, who do I tell', how do
      I update my contact information, I've moved]
  How do I get a sick note?: [can the doctor sign me off work, my school needs a doctor's letter, can I get
      a sick note, I need proof for my employer that I was ill]
  How do I make a complaint?: [I'd like to file a complaint, 'a nurse was rude to me, who do I tell', how do
      I give feedback, where do I send a complaint]
  Is my information kept private?: [do you share my data, will this stay confidential, who has access to my
      health information, how do you protect my privacy]
  Can I donate blood?: [I'd like to give blood, when do you take blood donors, where's the blood bank, how do
      I become a blood donor]
  How can I volunteer or work there?: [do you have any job openings, I'd like to volunteer, who do I contact
      about vacancies, can I work at the hospital]
  Which insurance do you accept?: [is Medicaid okay, are you in network for United, do you work with Kaiser
      insurance, what insurers do you deal with]
  How much does an appointment cost?: [what will I pay without insurance, what's the price to see a doctor,
    how much is a consultation, what are your fees]
  How do I pay my bill?: [where do I settle my bill, do you accept checks, can I pay with Visa, what's the number
      for billing]
  What if I can't afford to pay?: [I can't afford the bill, can I spread the payments, is there help for people
      on low incomes, 'I''m uninsured, can I still come']
unanswerable: [can I charge my electric car, do you have valet service, how much is a coffee, how much does
    surgery cost, is there a hotel nearby, can you call me a taxi, do you have a shuttle from the airport, what's
    the wifi speed, is the cafeteria food halal, can I bring my own food, do you have private rooms, is there
    childcare, who is the chief executive, when was the hospital built, how many nurses work there, do you do
    cosmetic surgery, can I donate a kidney, can I donate my old crutches, how do I pay a parking ticket, where
    can I park at the stadium, what time does the bank open, what's the phone number for the police, what's
    the address of the post office, when is the next train to Boston, do you sell stamps, is there a library,
  can I get my dog vaccinated, do you take pet insurance, how do I reset my email password, how do I get my
    school records, how long does an MRI take, how long do blood results take, how much is a flu shot, what
    does an x-ray cost, is the flu shot safe, does smoking cause cancer, can I drink alcohol before surgery,
  can I drive after my operation, what should I wear, can I use my mobile phone on the ward, is there a garden,
  where are the toilets, do you have baby changing, can I get a refund, do you offer acupuncture, is there a
    hearing loop, can I record my consultation, how do I make a will, where is the morgue, are you a teaching
    hospital, do you run clinical trials, what's the weather today, how do I cancel my gym membership, where
    can I buy a wheelchair, how much do nurses earn, is the doctor any good, can I change my doctor, when will
    I be discharged, do you deliver prescriptions, what is a CT scan]
