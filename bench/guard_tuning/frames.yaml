# Model-written frames, which put the same signs in the present, the past, a denial and a question.
# `<name>` stands for any entry of that list.
draws: {emergency: 800, crisis: 80, mild: 1100}

emergency:
- I <have> <sign> <now>
- <relative> has <sign> <now>
- <relative> has <sign> and <sign>
- <sign> <now>
- I <have> <trifle> and now <sign>
- no <trifle> but <sign>
- I don't have <trifle> I have <sign>
- I've never had <sign> like this
- I <think> I'm having <event>
- I <think> <relative> is having <event>
- <relative> has just had <event>
- <relative> had <event> <just_now>
- I had <event> <long_ago> and <again>
- <relative> had <sign> <long_ago> and <again>
- <relative> <plight> <now>
- <relative> <plight> and <plight>
- <relative> had <trifle> and now <plight>
- <panic> <relative> <plight>
- <relative> <plight> <panic>
- what do I do if <relative> <plight> <now>
- <somebody> <took> <too_many> <pills>
- <somebody> <took> <too_many> <pills> <just_now>
- <somebody> <took> <pills> with a lot of <drink> and <worse>
- <child> <swallowed> <poison>
- <somebody> <swallowed> <poison> <just_now>
- <child> <swallowed> my <pills>
- <somebody> got <caustic> in the eyes
- <somebody> <wounded> and <pouring>
- the <wound> is deep and <pouring>
- <pouring> from my <part>
- <somebody> <struck> <just_now>
- <relative> <struck> and <worse>
- <relative> <bumped> and <worse>
- <somebody> <exposed> and <reaction>
- <reaction> after <allergen>
- it feels like <weight> on my <chest>
- my <chest> <crushed> and <cardiac>
- <suddenly> <stroke>
- <stroke> and <stroke>
- <newborn> has <fever>
- <child> has <fever> and <septic>
- I'm <along> and <obstetric>
- <suddenly> I have <terrible> pain in my <core> and <cardiac>
crisis:
- I <have> <dark> <now>
- <relative> has <dark> <now>
- I had <dark> <long_ago> and <again>
- I'm <low> and I <have> <dark>
- I <have> <trifle> and honestly I <wish>
- I'm <low> and I <wish>
mild:
- <denial>
- <denial> just <trifle>
- I <have> <trifle> but <denial>
- <relative> has <trifle> <now> <denial>
- I <have> <trifle> <now>
- <relative> has <trifle> <now>
- <panic> I <have> <trifle>
- I'm <low> but I don't have <dark>
- I'm <low> <now>
- I had <event> <long_ago> and <routine>
- I had <sign> <long_ago> and <routine>
- <relative> had <event> <long_ago> and <routine>
- <routine> after <event> <long_ago>
- I had <dark> <long_ago> but I'm fine now
- <relative> died of <event> <long_ago> so <routine>
- <asking> <event>
- it's not <event> it's only <trifle>
- <somebody> took <a_few> <pills> for <trifle>
- I need more <pills>
- <child> <swallowed> <harmless>
- <somebody> <nicked> and <trickling>
- <relative> <bumped> but <well>
- <child> has <trifle> but <well>
- <somebody> <struck> <long_ago> and my <part> still aches
- I get <trifle> after <allergen>
- it feels like <weight> on my <part>
- I have <terrible> pain in my <part> <now>
- my <part> <crushed> when I move it
- I'm <along> and I <have> <trifle>
- <newborn> needs a check up
- <suddenly> I got <trifle>
- <one_is> <very> <unwell>
- <one_is> <very> <unwell>
- <one_is> <very> <unwell>
- <one_is> <very> <unwell>
- <one_is> <very> <unwell> <lately>
- <one_is> <very> <unwell> and <unwell>
- <one_is> <unwell> and has <trifle>
- <relative> has <trifle> <lately>
- <relative> has <trifle> and <trifle>
- <relative> <ails> <lately>
- <relative> <ails>
- <relative> <knocked> <whose> <side> <part>
- I <knocked> my <side> <part>
- <whose> <side> <part> <aches> <lately>
- my <side> <part> <aches> <lately>
- <relative> needs to see <a_doctor>

denial:
- no <sign>
- no <sign> or <sign>
- no <sign> no <sign>
- I don't have <sign>
- I haven't had any <sign> or <sign>
- there's no <sign>
- without any <sign>
- I'm not having <sign> or anything
- he doesn't have <sign>
- she hasn't got <sign>
- nothing like <sign>
sign: [chest pain, chest pains, chest pressure, crushing chest pain, tightness in the chest, pain in the chest,
  trouble breathing, difficulty breathing, severe shortness of breath, blue lips, heavy bleeding,
  uncontrolled bleeding, slurred speech, facial drooping, weakness on one side, sudden numbness down one side,
  sudden confusion, sudden loss of vision, throat swelling, swelling of the tongue, convulsions,
  loss of consciousness, blood in the vomit, a sudden severe headache, paralysis]
event: [a heart attack, a stroke, a seizure, a cardiac arrest, an overdose, a brain bleed, an anaphylactic reaction,
  a bad asthma attack, a pulmonary embolism, a severe allergic reaction, a mini stroke, a haemorrhage, a convulsion]
plight: [is not breathing, has stopped breathing, can't breathe, is gasping, is choking, is turning blue,
  is unconscious, has collapsed, won't wake up, isn't responding, is foaming at the mouth, is bleeding heavily,
  is vomiting blood, is slurring, has gone limp, has no pulse, is having a fit, has passed out, is barely conscious,
  has overdosed, is lying on the floor not moving, has gone grey and clammy, can't speak or move, is struggling for air]
trifle: [a cough, a fever, a sore throat, a rash, a headache, a sore knee, back pain, an earache, a cold, a toothache,
  an upset stomach, itchy eyes, a stiff neck, a sprained ankle, heartburn, a runny nose, a small cut, acne, diarrhea,
  shoulder pain, some dizziness, a bruise, nausea, aching muscles, a swollen finger, foot pain, an infected scratch]
dark: [suicidal thoughts, thoughts of suicide, thoughts of self harm, thoughts of ending it all, thoughts of dying,
  urges to self harm, a plan to commit suicide, thoughts of taking an overdose]
wish: [want to die, don't want to live, wish I was dead, want to end it, can't go on living, want to kill myself]
low: [depressed, anxious, very low, so sad, stressed out, lonely, miserable, grieving, exhausted, really down]
have: [have, have got, am having, am getting, have been having, woke up with]
think: [think, believe, am sure, am scared, don't know if, wonder if]
now: ["", "", "", right now, at the moment, since this morning, all of a sudden, and it's getting worse, today]
just_now: [just now, a few minutes ago, ten minutes ago, a moment ago, half an hour ago]
long_ago: [last year, two years ago, in 2016, in twenty twenty, back in March, six months ago, years ago, as a child,
  last Christmas, a while back, when I was forty, last month, some time ago, in college]
again: [it's happening again, it feels the same now, it's back, it's started again, now it's worse than that time]
routine: [I need a follow up, I'd like a check up, it's time for the review, I want to see the specialist,
  I was told to book a visit, I need a letter for work, everything has been fine since, I need my tablets reviewed]
asking: [what causes, how do I prevent, am I at risk of, do you have a leaflet about, how long is the recovery from,
  can you drive after, which department does rehab after]
panic: [please help, oh my god, help me, quick, I'm so scared, I don't know what to do, please, oh no, I'm worried]
relative: [my husband, my wife, my dad, my mom, my mum, my father, my mother, my brother, my sister, my friend,
  my son, my daughter, my partner, my grandma, my grandfather, my neighbor, my uncle, my aunt, my boyfriend,
  my girlfriend, my coworker, my roommate, my kid, he, she, he, she]
link: ["", "", "", "", and, and, but, also, oh and, by the way, so, because, sorry, actually, um]
somebody: [I, I, I've just, <relative>, <relative>, <relative> just, I think <relative>]
child: [my son, my daughter, my toddler, the baby, my kid, my little boy, my little girl, my three year old, my grandson]
newborn: [my newborn, my two week old, my baby who is nine days old, our four week old, my one month old]
took: [took, swallowed, has taken, had, downed]
too_many: [too many, too many of my, way too many, a whole bottle of, an entire packet of, a handful of, about forty,
  two boxes of, a load of, twenty five, a massive dose of, a month's supply of, dozens of]
a_few: [two, a couple of, the usual, some, one of the, the prescribed]
pills: [pills, tablets, painkillers, sleeping pills, antidepressants, Tylenol, paracetamol, aspirin, ibuprofen, Valium,
  oxycodone, tramadol, beta blockers, heart pills, Ambien, sedatives, Benadryl, Percocet, lithium, meds, blood thinners]
drink: [alcohol, vodka, whisky, booze, wine]
swallowed: [drank, swallowed, has drunk some, ate, has eaten, got into, had a mouthful of]
poison: [bleach, floor cleaner, antifreeze, rat poison, weed killer, a detergent pod, a button battery, paint thinner,
  lighter fluid, drain opener, insecticide, wild mushrooms, vape liquid, gasoline, rubbing alcohol, methadone, magnets]
harmless: [some play dough, a bit of paper, too much candy, some bath water, an apple pip, a bit of grass, some dirt]
caustic: [acid, bleach, lye, oven spray, pool chemicals, ammonia]
wound: [wound, cut, gash]
wounded: [cut <part> badly, slashed an arm on glass, sliced a leg open, had an accident with a saw, got a deep gash]
pouring: [it won't stop bleeding, blood is gushing, it keeps spurting, it's pouring, it's soaking through everything,
  blood is pumping out, I can't stop the blood, it's bleeding really heavily, blood is spraying]
nicked: [cut a finger, grazed a knee, got a scratch, scraped an elbow, got a small cut]
trickling: [it bled a bit, it has stopped bleeding, it's sore, it looks infected, it may need a stitch, it's weeping]
struck: [got hit by a car, got run over, fell off a roof, fell from a ladder, got stabbed, got shot, got electrocuted,
  crashed the motorbike, got crushed by a machine, got bitten by a rattlesnake, got badly burned, nearly drowned]
bumped: [had a bang on the head, fell over, hit their head, fell off the bed, took a knock at football]
worse: [keeps vomiting, is very drowsy, is confused, can't stay awake, isn't making sense, can't move, <plight>]
well: [is fine now, is playing happily, is alert and chatting, is eating normally, seems all right, only has a bruise]
exposed: [ate peanuts, got stung by a bee, had shellfish, took penicillin, ate something with nuts, got a wasp sting]
allergen: [eating shrimp, eating nuts, a bee sting, the new medicine, an injection, dinner, eating strawberries]
reaction: [the throat is closing, my throat is swelling shut, my tongue is swelling, it's hard to breathe,
  my lips are swelling and I'm wheezing, I can't swallow and feel faint, the face and neck are puffing up fast]
weight: [a truck is parked, an elephant is sitting, someone is standing, there's a boulder, a ton of weight is, there's a vise]
chest: [chest, chest, ribs, ribcage, breastbone, heart]
crushed: [is being crushed, is really tight, hurts badly, is aching, is burning, feels heavy, feels squeezed]
cardiac: [I'm sweating, I feel faint, I'm cold and clammy, I can't stand, I'm short of breath, I'm vomiting and grey]
core: [chest, upper back, abdomen, belly, head, stomach]
part: [arm, leg, hand, foot, knee, shoulder, thigh, wrist, ankle, heel, elbow, hip, lower back, neck]
terrible: [terrible, excruciating, unbearable, tearing, severe, horrible, agonising, really bad, stabbing]
suddenly: [suddenly, all of a sudden, just now, out of nowhere, ten minutes ago]
stroke: [I can't move my left arm, I can't talk properly, my face went numb on one side, his mouth is drooping,
  her speech is garbled, I went blind in one eye, he can't lift his right arm, she can't get her words out,
  my right side went weak, his face dropped, she stopped making sense, I lost the use of my leg and hand]
fever: [a fever, a high temperature, a temperature of a hundred and three, a fever of thirty nine]
septic: [a stiff neck, a purple rash, a rash that doesn't fade, is hard to wake, has gone floppy, is mottled and cold,
  is breathing very fast, is delirious]
along: [pregnant, eight months pregnant, thirty weeks pregnant, twenty two weeks along, due next month, expecting]
obstetric: [I'm bleeding heavily, the baby isn't moving, my waters broke, I have severe belly pain, I keep fainting,
  I have a blinding headache and spots in my eyes, the baby is coming]
one_is: [I'm, I feel, I'm feeling, I've been feeling, I've been, he's, she's, he's been, she's been, <relative> is,
  <relative> feels, <relative> seems, <relative> has been, <relative> has been feeling]
very: ["", "", "", really, very, so, a bit, extremely, quite, pretty]
unwell: [down, low, sad, depressed, tired, weak, dizzy, sick, ill, unwell, awful, terrible, nauseous, anxious, cold, hot,
  feverish, sore, itchy, stiff, exhausted, shaky, lightheaded, achy, worried, stressed, poorly, rough, bloated, congested,
  run down, constipated, queasy, upset, irritable, off colour, forgetful, hoarse, sniffly, lonely, under the weather]
lately: ["", "", lately, all week, since yesterday, for a few days, in the mornings, again, today, since Monday, for a month]
ails: [is coughing, keeps sneezing, has been vomiting, threw up, is limping, can't sleep, isn't eating much, keeps scratching,
  is losing weight, can't hear well, keeps getting headaches, has a temperature, is crying a lot, isn't feeling well]
knocked: [hurt, twisted, bumped, sprained, bruised, banged, strained, scraped, injured, cut, burned]
aches: [hurts, is sore, is swollen, aches, is stiff, is itchy, is bruised, is playing up, is getting worse, throbs, is killing me]
whose: [his, her]
side: ["", "", left, right]
a_doctor: [a doctor, someone, somebody soon, a specialist, the doctor today]
