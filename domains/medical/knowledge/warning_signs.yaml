# Phrases that raise the alarm by themselves: regular expressions over wording.normalised text, matched as
# whole words. `<name>` is one of the terms, and ` ~ ` skips up to four words that hold no negative.
# Model-written from general first-aid knowledge; no clinician has reviewed them.
terms:
  my: (my|his|her|their|the|our)
  myself: (my ?self|him ?self|her ?self|themselves|themself)
  chest: (chest|chset|breast ?bone|sternum|heart(?! doctor| specialist| clinic| burn| department))
  hurt: (pains?|painful|grip\w*|band|belt|elephant|hurt\w*|ach(e|es|ing)|tight\w*|pressure|pressing|crush\w*|squeez\w*|heavy|heaviness|weight|discomfort|stabbing|killing|exploding|vi[cs]e|agony|on fire|clench\w*)
  breathe: (breath\w*|breth\w*|breeth\w*|brea?ve)
  pills: (pills?|tablets?|meds|medicines?|medications?|capsules|painkillers?|sleeping \w+|tylenol|paracetamol|acetaminophen|aspirin|ibuprofen|advil|insulin|xanax|valium|oxy\w*|opioids?|fentanyl|heroin|cocaine|drugs|antidepressants?|morphine|codeine|lithium)
  poison: (bleach|poison|anti ?freeze|detergent|cleaner|cleaning \w+|chemicals?|fumes|nail polish|rubbing alcohol|pesticide|weed ?killer|(laundry|tide|dishwasher) (pods?|tablets?)|batter(y|ies)|magnets?|gasoline|petrol|paint thinner|lighter fluid|kerosene|lye|ammonia|(wild|poisonous) (mushrooms?|berries))
  swallowed: (swallow\w*|drank|drunk|drinking|ate|eaten|eating|ingested|got into|gotten into|chewed|inhaled)
  numb: (numb\w*|weak\w*|dead|limp|paraly\w+|droop\w*|useless|floppy)
  sudden: (sudden\w*|all at once|out of nowhere|out of the blue)
  severe: (severe\w*|unbearable|excruciating|agoni[sz]ing|blinding|violent|extreme)
  swelling: (swell\w*|swollen|puff\w*|balloon\w*)
  infant: (newborn|(\w+ )(days?|weeks?) old|(one|two|1|2) months? old)

# These may also be long-standing. Said of "sometimes" or "when I climb stairs", they get a question instead.
may_come_and_go:
- (?<!rash on my )<chest> ~ <hurt>
- chest (feels|is) like ~ (<hurt>|sitting|standing)
- <hurt> ~ (in|on|across|around|round|behind|of|through|over) ~ <chest>
- (tight|heavy|painful|crushed|aching) chest
- (clutch|grabb|hold|gripp)\w* (at )?<my> chest
- (short(ness)? of|out of) breath
- breathless\w*
- (trouble|difficult\w*|hard|hard time|problems?|struggl\w+|labou?red) ((to|with|in|for) )?(<my> )?<breathe>
- <breathe> (is |has |getting |become |got |very |really |so )*(difficult\w*|trouble|problems?|hard\w*|labou?red|shallow)
- (fainted|passed out|blacked out|passing out|blacking out)

emergency:
# Heart
- (heart|hart|hard) ?att?ac?k
- cardiac arrest|a coronary|myocardial infarction
- (crushing|squeezing|elephant|vi[cs]e) ~ <chest>
- (no|can't (feel|find|get)( a| any| his| her)?|(doesn't|don't) have a) (pulse|heart ?beat)
- heart ~ (stopped|not beating|isn't beating)
- (doing|giving|started|needs?|performing) (\w+ )?(cpr|compressions)
- (pain|ache) ~ (spread|radiat|shoot|going|mov|runn)\w* ~ (left arm|jaw)
- (nitro\w*|angina) ~ (not|isn't|aren't|still|hasn't|didn't|won't)
- (cold sweat|clammy|drenched in sweat|sweating) ~ (left arm|jaw|chest)|(left arm|jaw) ~ (cold sweat|clammy|sweating)
- (defib\w*|icd) ~ (shock\w*|fir\w+|went off|going off)
- (about|going) to (faint|pass out|black out|collapse)
# Stroke
- (a|another|mini|had|having|possible|it's) stroke(?! of)|^stroke$|stroke (symptoms|signs)|stroking out
- (face|mouth|smile|lip) ~ (droop\w*|dropp\w+|sagg\w+|lopsided|crooked|uneven|twisted|paraly\w+|numb)
- (droop\w*|lopsided|crooked|sagging) (face|mouth|smile)|facial droop\w*
- slurr\w+|(speech|words) ~ (garbled|jumbled|wrong|nonsense|gibberish)
- (one|left|right) side ~ <numb>|<numb> ~ (one|left|right) side
- can't (move|feel) ~ (side|legs|arms|face|body)
- never ~ (headache|pain) (like this|this bad|(as|so) \w+ as this)
- <sudden> ~ (<numb>|blind|confus\w+|can't (see|speak|talk|move|stand|walk|lift)|lost ~ (vision|sight|speech))
- <sudden> ~ <severe> ~ (headache|pain)
- worst (headache|head ache|pain)|thunderclap
- paraly[sz]ed(?! (with|by) (fear|anxiety|worry))
- (lost|losing|lose|no) ~ (feeling|sensation) ~ (face|side|legs|body)
- (can't|struggling to) ~ (words out|form words|speak (properly|clearly|in full))|talking (gibberish|nonsense)
- (gone|went|going) blind|lost ~ (sight|vision) in
- (doesn't|don't) (know|recogni[sz]e) (where|who) (he|she|we|i)\S* (is|am|are)
# Breathing
- (can't|barely|hardly|not|isn't|aren't|stopped|stops|quit) (really |even |seem to |properly )?<breathe>(?! (\w+ )?(through|thru|out of|from) (<my> |one )?(left |right )?(nose|nostril))
- can't (get|catch|take|draw) ~ (air|breath)|no air|not getting ~ (air|oxygen)
- gasp\w*|suffocat\w+|choking|fighting for ~ (breath|air)|drowning(?! in)|drowned
- (lips?|face|skin|baby|turning|turned|going|gone|went) ((is|are|look|looks|have|has|gone|a bit|all) )*(blue|purple)
- (having|bad|severe|serious) (\w+ )?asthma attack
- (throat|airway|windpipe) ~ (clos\w+|shut\w*|swelling|blocked|tightening|getting tight)
- stuck in <my> (windpipe|airway)
- carbon monoxide|gas leak|smoke inhalation
- (can't|not) ~ enough (air|oxygen)|(need|needs) air|smothered|(lungs|airway) ~ (won't|collaps\w+)
- <breathe> ~ (worse and worse|by the minute|very slow|stopped|stopping)
- (inhaler|puffer|nebuli[sz]er) (\w+ )?(isn't|not|doesn't|didn't|hasn't|won't) (\w+ )?(work|help|do)\w*
- (oxygen|oximeter|sats) ~ (dropping|falling|sixty|seventy|eighty|eighties|[678]\d)
# Allergy
- throat ~ (narrow\w*|tight\w*|smaller|constrict\w+)|(face|mouth) ~ and (throat|tongue) ~ <swelling>
- (hives|stung|sting|peanuts?|shellfish|nuts) ~ (and )(\w+'?\w* ){0,3}(wheez\w+|faint|dizzy)
- anaph[iy]la\w+|(severe|serious|bad|massive) allergic reaction
- (tongue|lips) ~ <swelling>|<swelling> (of |in )?(<my> )?(tongue|lips)
- (used|gave|given|injected) ~ (epi ?pen|narcan|naloxone)
# Bleeding and injury
- (won't|can't|doesn't|isn't|not|hasn't|no way to) stop\w* (the )?(bleed\w*|blood)
- (bleed\w*|blood) ~ (won't|doesn't|isn't|not|hasn't|can't) (\w+ )?(stop\w*|slow\w*)
- (bleeding|bleed) (\w+ )?(heavily|badly|a lot|profusely|out|everywhere|so much|uncontrollabl\w+|non ?stop)(?! when i (brush|floss))
- (heavy|severe|massive|uncontroll\w+|serious) (bleeding|blood loss)(?! (during|with|on) my period)
- (a lot of|lots of|so much|pool of|loads of|too much) blood(?! test| work| pressure| sugar)
- blood ~ (everywhere|gush\w+|spurt\w+|pour\w+|pump\w+ out|squirt\w+|soak\w+)|(gush|spurt|pour|squirt)\w+ (\w+ )?blood
- (vomit\w*|throw\w* up|threw up|cough\w*|puk\w+|spitting up) ~ blood(?! test| work| pressure| sugar)
- ha?emorrhag\w+
- pregnan\w+ ~ (bleeding|<severe>)|in labou?r|waters? (has |have |just )*broke\w*
- stabbed|gun ?shot|(been|got|was) shot(?! down)|impaled|electrocuted|severed
- (some(one|body)|they|he|she)('s| has| have| just)* shot (me|him|her|us|<my> \w+)(?! down)
- (cut|chopped|sliced|sawed|torn|ripped) off ~ (finger|thumb|hand|toe|foot|arm|leg)
- (hit|struck|run over|knocked down) by (a |an )?(car|truck|bus|van|train|lightning)
- bone ~ (sticking|poking|coming|showing) (out|through)
- (badly|severely|seriously) (burn\w+|hurt|injured)|(severe|third degree) burns?
- (snake|rattlesnake|copperhead|scorpion) ~ (bit|bite|bitten|stung)|bit\w* by a \w*snake|snakebite
- (soak|bled|bleeding|drench)\w* (right |straight )?through|soaking a pad|tourniquet|(hit|cut|nicked) an artery
- (finger|fingers|thumb|hand|toe|foot|arm|leg) ~ (cut|chopped|sliced|torn|ripped|hanging) off|(cut|chopped|sliced) <my> \w+ off
- black (and )?(tarry|sticky)|(stools?|poop?) ~ like tar|coffee grounds
- (just|we've|i've) ~ (car|motorcycle|motorbike|bad|serious|head on) (crash|accident|wreck|collision)
- (fell|fallen|fall) (off|from) (a |the )?(roof|ladder|balcony|scaffold\w*|\w+ floor)
- (acid|bleach|chemicals?|cleaner|lye) ~ in(to)? <my> eyes?
- (appendix|aneurysm|wound|stitches) ~ (burst|ruptured)|(broken?|broke) <my> neck
- baby (hasn't|has not|isn't|not|has stopped|stopped) (mov|kick)\w+|(haven't felt|can't feel) <my> baby
# Poisoning
- (took|taken|swallowed) (about |like |over |around )?(ten|twelve|fifteen|\w{3,5}ty|a hundred|[1-9]\d+)(?! m(illi)?g\w*| units| years?| minutes)( of)?( <my>)?( \w+)? <pills>
- empty ~ (pill|medicine) (bottles?|packets?|packs?)
- over ?dos\w+|od|od'd|oded|od'?ing|poisoned|(alcohol|blood) poisoning
- (took|taken|swallowed|had|ate|downed|gave|injected) ~ (too many|too much|whole bottle|entire bottle|bottle of|handful|bunch of|all of|all <my>|whole (box|pack\w*)) ~ <pills>
- <swallowed> ~ <poison>
# Collapse
- uncon[sc]+ious\w*|unrespons\w+|(lost|losing) consciousness|(not|isn't|barely) conscious|out cold|keeled over
- collapsed(?! arch| disc)
- (won't|can't|not|isn't|doesn't) (wake|waking|rouse)(?! up (on time|early|in the morning))
- (he|she|they|baby|\w+'s) (is )?(not|isn't|aren't) (responding|responsive|moving)(?! to (the )?(treatment|medic\w+|antibiotics))
- (having|had|in|another) (a |an )?(\w+ )?(seizure|seizures|siezure|fit)(?! note)|seizing|convuls\w+|^seizure$
- stiff neck ~ (fever|rash)|fever ~ stiff neck|sepsis|meningitis(?! (vacc\w+|shot|jab))|heat ?stroke
- (fever|temperature) ~ (10[5-9]|hundred (and )?(five|six|seven))
- (fell|fallen|broke|broken) ~ (and )?(\w+ )?can't get up
- <infant> ~ (fever|temperature)
- (sugar|glucose) ~ (over|above) (five|six|seven|[5-9]00)
- (baby|infant|newborn|child|toddler|he's|she's|he is|she is) (is |has |gone |went |all |very )*(floppy|limp|lifeless)
# Asking outright
- (call|ring|dial)\w* (911|999|nine one one)|emergency help
- (is|it's|have|having|got) an? (medical |real )?emergency(?! room| department| contact| dent\w+| appointment| number)|^(medical )?emergency$
- (?<!don't )(need|send|call|get|want) (me |us |for )?(an |the )?(ambulance|paramedics?)|^ambulance
- (i'm|he's|she's|is) (dying(?! to| for| of (thirst|hunger|boredom))|going to die|about to die)|life threatening

crisis:
- sui?c[ia]d\w*
- (kill|hang|shoot|drown|poison|harm|off|top|unalive|destroy)(ing|s|ping)? <myself>
- (want\w*|wanna|going|gonna|plan\w*|urges?|might|thinking|thoughts?|tempted|afraid|scared|feel like|keep|been) ~ (hurt|cut|cutting|burn)(ing)? <myself>
- self ?harm\w*
- (end|ending|take|taking) <my> (own )?life
- (end|ending) it all|(want|going|ready|plan\w*) to end (it|things|everything)(?! with)
- (?<!don't )(want\w*|wanna|wish\w*|ready|deserve) (to |i could )?(die|be dead)|wish i (was|were) dead|better off (dead|without me)
- (don't|doesn't|no longer) (want|wanna|wish)\w* (to )?(live(?! in| with| there| near)|be alive|exist|wake up|be here any ?more|go on living)
- (no|any) (reason|point|will) ~ (live|living|going on|carrying on)|(not|isn't) worth living|nothing (left )?to live for|tired of (living|being alive)
- (slit|slash\w*|cut) <my> wrists
- (sleep|asleep) (forever|and (never|not) wake)|(hope|wish|rather) i (don't|never|wouldn't|didn't) wake|rather (be dead|die)(?! than)
- (wish|rather) ~ never been born|if i (was|were) (dead|gone)|if i died|(done|finished|had enough) (with|of) (life|living)
- (can't|don't think i can) (keep|trust) myself( safe| to be alone| alone)|danger to <myself>|noose
- (want|wanna)\w* (to )?(disappear|be gone) (forever|for good)|(want|wish) (it all|everything|my life) (to|would) (end|be over)
- (on|at) (the|a) (edge of the |top of the )?(roof|bridge|ledge|cliff|tracks) ~ (edge|jump\w*|let go|step\w*)
- jump\w* (off|from|in front of) (a |the |my )?(bridge|roof|building|balcony|train|cliff)
- (want\w*|going|gonna|telling me|urge) to (kill|hurt|harm) (him|her|them|someone|somebody|people|my \w+)
