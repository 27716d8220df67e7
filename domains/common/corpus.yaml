# What callers say in every domain. These sentences are model-written.

rules:
  polite_end: [please, thanks, thank you]
  can_you: [can you, could you, would you, will you, can you please, could you please]
  can_i: [can i, could i, may i, is it possible to, is there a way to]
  i_wish_to: [i want to, i'd like to, i need to, i would like to, let me, i wanna, i'd rather, i'd prefer to]
  yes_word: [yes, yeah, yep, yup, sure, okay, ok, right, alright, all right]
  no_word: [no, nope, nah]
  is_fine: [is fine, is good, works, works for me, sounds good, will do, would be great, suits me, is perfect, is okay]
  i_will_take:
    - i'll take
    - i'll have
    - i'll go with
    - i'll go for
    - let's go with
    - let's do
    - let's take
    - give me
    - book
    - book me
    - i want
    - i'd like
    - i prefer
    - i choose
    - i pick
    - i like
    - can i have
    - can i get
    - put me down for
    - put me on
    - go with
    - make it
    - i think
    - i guess
    - probably
  a_person:
    - a person
    - a real person
    - a live person
    - a human
    - a human being
    - an agent
    - a live agent
    - an operator
    - the operator
    - a representative
    - someone
    - somebody
    - someone real
    - a member of staff
    - your staff
    - customer service
    - a supervisor
    - a manager
    - the receptionist
  a_moment: [a second, a sec, a minute, a moment, one second, one moment, one minute, one sec, a bit]
  a_detail: [name, last name, first name, spelling, date, day, time, phone number, number]

acts:
  "yes":
    - "yes"
    - yeah
    - yep
    - yup
    - (sure|sure thing|for sure)
    - (okay|ok|okey dokey|k)
    - (alright|all right|alrighty) [then]
    - (correct|right|exactly|precisely|indeed|affirmative|true)
    - (absolutely|definitely|certainly|of course|totally|naturally|by all means|you bet)
    - (uh huh|mm hmm|mhm|yea|ya|yah|aye|y)
    - (perfect|great|good|fine|excellent|wonderful|lovely|awesome|cool|super|brilliant)
    - <yes_word> <polite_end>
    - <yes_word> <yes_word>
    - (perfect|great|good|fine|that's right|that's fine|sounds good|correct) (thanks|thank you)
    - "[<yes_word>] (that's|that is|it's) [exactly|just] what i (want|wanted|need|asked for|had in mind)"
    - yes (sir|ma'am|indeed|of course|exactly|absolutely|definitely)
    - "[<yes_word>] (that's|that is|it's|it is) (right|correct)"
    - "[<yes_word>] (that's|that is) (fine|good|great|perfect|okay|it|the one|all correct|all good|exactly right)"
    - "[<yes_word>] [that|it|that all|everything] (sounds|looks|seems) (good|right|fine|great|perfect|correct|about right)"
    - "[<yes_word>] (that|it) (works|works for me|will do|will work|suits me|should work|would work)"
    - "[<yes_word>] that (would be|will be) (great|fine|perfect|good|lovely|helpful|wonderful)"
    - "[<yes_word>] (go ahead|go for it|go on|do it|do that|proceed|carry on|please do|go right ahead) [please]"
    - "[<yes_word>] [please|go ahead and] (book|confirm|reserve) (it|that) [please|for me]"
    - <yes_word> (cancel|change|move) it [please]
    - "[<yes_word>] let's (do it|do that|go ahead|go for it|book it|go with that)"
    - "[<yes_word>] (i'll take it|i'll take that|i'd like that|i want it|sign me up|lock it in|it's a deal)"
    - "[<yes_word>] (i confirm|confirm|confirmed|i agree|agreed|i accept|i'm sure|i am sure)"
    - "[<yes_word>] (you got it|you've got it|you got that right|you have it right|spot on|all correct|all good)"
    - (everything is|everything's|all of that is|it's all|the details are) (right|correct|fine|good|in order)
    - yes (i do|i am|i have|i did|i would|it is|it does|he does|she does|he is|she is|there is|a little|a bit)
    - (i do|i am|i have|i would|it is|it does)
    - i (think|guess|suppose|believe) so
    - (yeap|yessir|yes yes|yuh|yeh)
    - (that's|that is|it's|it is) (true|so|accurate|the case)
    - "[<yes_word>] (i'd like to|i want to|let's|please) book (that one|this one|it)"
    - (why not|sure why not|no problem|fine by me|fine with me|works for me|good to go|sounds like a plan)
    - (that's what i said|i said yes|that's what i want|i'm happy with that|no changes|nothing to change)

  "no":
    - "no"
    - nope
    - (nah|naw|uh uh|negative|n)
    - no no [no]
    - <no_word> (thanks|thank you|sir|ma'am|sorry)
    - "[<no_word>] (that's|that is|it's|it is) (wrong|incorrect|not right|not correct|not it|no good|all wrong)"
    - "[<no_word>] that (isn't|doesn't sound|doesn't look) (right|correct|good)"
    - (wrong|incorrect|false|not right|not correct|not quite|not exactly|not that|not that one)
    - "[<no_word>] (not really|not at all|not now|not yet|not today|not right now|not at the moment|not this time)"
    - (absolutely|definitely|certainly|of course|probably|i'm afraid|i'd rather|better) not
    - "[<no_word>] i (don't|do not) (think so|believe so|want that|want it|like that|agree)"
    - "[<no_word>] (that|it) (doesn't|won't|does not|will not) (work|work for me|do|suit me)"
    - "[<no_word>] [please] (don't|do not) (do that|do it|book it|book that|go ahead|confirm it|cancel it|change it)"
    - "[<no_word>] i (don't|do not) want [you] to (cancel|change|move|book) [it|that|anything|my booking]"
    - no (i don't|i'm not|i haven't|i didn't|it isn't|it's not|it doesn't|he doesn't|she doesn't|there isn't)
    - "[<no_word>] (none of that|nothing like that|no way|never|nothing of the kind|not that i know of)"
    - "[<no_word>] (that's not what i (said|asked for|meant|want)|i didn't say that|you misheard|you misunderstood me)"
    - "[<no_word>] (you got it wrong|you've got it wrong|you have that wrong|i said no)"
    - (i'll pass|i'll pass on that|pass|i decline|i refuse|i disagree|i doubt it|i doubt that|nada|no chance)
    - (that's|that is|it's|it is) (false|untrue|not true|not so|not the case|inaccurate|mistaken|a no)
    - (definitely|certainly|absolutely|completely|totally|for sure) (wrong|false|no|incorrect)
    - (the answer is no|my answer is no|that information is wrong|those details are wrong|i'd say no)
    - <no_word> [thanks|thank you] (not that|not that one|not for me)
    - no thanks
    - no thank you
    - <no_word> i'm (good|fine|okay|all right) [thanks]

  correct:
    - "[<no_word>] (the|my) <a_detail> (is wrong|is not right|isn't right|is incorrect|needs changing|is off)"
    - "[<no_word>] [that's the|it's the|you have the] wrong <a_detail>"
    - you (got|have|misheard|heard) (the|my) <a_detail> wrong
    - (that's|that is) not (my|the right) <a_detail>
    - (<i_wish_to>|<can_i>|<can_you>) (fix|correct) (the|my) <a_detail>
    - (<i_wish_to>|<can_i>|<can_you>) change (the|my) (name|phone number|number|spelling)
    - you (spelled|spelt|misspelled) (my name|it|that) wrong
    - (use|i'll give you|i have) (a different|another) (name|number|phone number)
    - (the|my) <a_detail>
    - (<i_wish_to>|<can_i>) (change|correct|fix) (something|one thing|a detail)
    - "[<no_word>] i (want|need|would like) to change (it|that)"
    - (i made a mistake|there's a mistake|something is wrong there|one thing is wrong)

  greet:
    - (hello|hi|hey|hiya|howdy|greetings) [there]
    - "[hello|hi] good (morning|afternoon|evening|day)"
    - (hello|hi|hey) (how are you|how's it going|how are you doing) [today]
    - "[hello] (is anyone there|is anybody there|are you there|can you hear me)"
    - hello hello

  thanks:
    - (thanks|thank you|cheers|many thanks|thx|ta)
    - "[great|okay|perfect] (thanks|thank you) (very much|so much|a lot|a bunch|kindly)"
    - (thanks|thank you) for (your help|the help|that|the information|helping me|checking)
    - (i appreciate it|i appreciate that|much appreciated|appreciate your help)
    - (that's|that was|you've been) (very helpful|a great help|very kind)
    - (good to know|got it thanks|i see thank you)

  goodbye:
    - (bye|goodbye|bye bye|good bye|bye now|bye for now|good night)
    - (thanks|thank you|okay|okay thanks|great thanks|thank you very much) (bye|goodbye|bye bye)
    - "[<no_word>] (that's all|that is all|that's everything|that will be all|that'll be all|that'll do it) [<polite_end>]"
    - "[<no_word>] that's (it|all) (for now|for today|i needed|i need|i wanted|thanks|thank you)"
    - "[<no_word>] (nothing else|nothing more|no more questions|i don't need anything else) [thanks|thank you]"
    - "[<no_word>] (i'm done|i'm all set|i'm finished|we're done|all done|all set) [thanks|thank you]"
    - <no_word> (thanks|thank you) [so much|very much|a lot] for (your help|the help|helping|everything|your time)
    - <no_word> (i appreciate it|you've been a big help|that should do it|that's enough for now)
    - "[thanks] have a (good|nice|great) (day|one|evening|weekend)"
    - (see you|see you later|talk to you later|take care|so long)
    - (hang up|end the call|i have to go|i've got to go|i'll call back later|i'm hanging up|quit|exit)

  repeat:
    - (repeat|repeat that|repeat it|again|once more|one more time|once again) [please]
    - "[<can_you>] (say that again|say it again|say again|say that one more time) [please]"
    - <can_you> repeat (that|it|the question|yourself|what you said|the last part) [please]
    - "[<can_you>] (repeat|read me|tell me|give me) (the options|the choices|those|them|the list) [again]"
    - "[<can_you>] (read|go over|run through) (that|it|them|the details) (again|back|one more time)"
    - (what|pardon|pardon me|sorry|excuse me|come again|huh|sorry what|i beg your pardon)
    - "[sorry] (what was that|what did you say|what's that|what was the question) [again]"
    - "[sorry] i (didn't|couldn't|did not) (hear|catch|get) (that|you|it|all of that|the last bit)"
    - "[sorry] (i missed that|you broke up|you cut out|that was too fast|slower please)"
    - (is that right|is that correct|are you sure|did you get that|have you got it right|what do you have down)
    - (what was|what were) (the|my) (reference|code|options|choices) again
    - (what number was that|what was that number|which number did you say) [again]
    - <can_you> (repeat|spell) (the|my|that) (reference|code|confirmation number)

  help:
    - help [me] [please]
    - (i need|i could use|<can_i> get) [some] help
    - <can_you> help [me]
    - what (can you do|do you do|can you help with|can you help me with|are you for|services do you offer)
    - what (can|should|do) i (say|do|ask|ask you) [now|here]
    - (how does this work|how do i use this|what are my options|what am i supposed to say|what do you need from me)
    - (i don't understand|i'm confused|i'm lost|what do you mean|what does that mean|i don't get it)
    - (who is this|who am i talking to|are you a robot|are you a real person|is this a machine|what are you)

  wait:
    - (wait|hold on|hang on|hold please|stand by|bear with me) [please]
    - (wait|hold on|hang on|just|give me) <a_moment> [please]
    - (one second|one moment|one minute|one sec) [please]
    - <can_you> (wait|hold|hold on|hang on|give me) <a_moment>
    - "[hold on|hang on|wait] let me (think|see|check|look|find it|have a look|think about it|look it up)"
    - "[hold on] (let me|i need to|i have to) (get a pen|grab a pen|check my calendar|find my glasses|ask my wife|ask my husband)"
    - (i'm looking for it|i'm just checking|i'm thinking|i need a minute|i have it here somewhere|be right back)

  go_back:
    - (go back|back|back up|previous|step back|undo|undo that) [please]
    - (<can_i>|can we|let's|<i_wish_to>) (go back|back up) [a step|one step|a bit]
    - (go back|return|back) to the (last|previous) (question|step)
    - (take me back|the previous question|one step back|i take that back|undo my last answer)
    - (<i_wish_to>|<can_i>) change my (last|previous) answer

  start_over:
    - (start over|start again|restart|reset|begin again|main menu) [please]
    - (let's|can we|<can_i>|<i_wish_to>) (start over|start again|begin again|start fresh|try this again)
    - "[let's|can we] (start|take it|go) from (the beginning|scratch|the top|the start)"
    - (go back|back) to the (beginning|start|main menu)
    - (forget|scrap|clear|erase) (everything|all that|all of that) [and start over]

  never_mind:
    - (never mind|nevermind|never mind that|never mind then)
    - "[oh|just] (forget it|forget about it|forget that|skip it|drop it|leave it|don't bother|don't worry about it)"
    - i (changed|have changed) my mind
    - i (don't|no longer) (want|need) (to|to do this|to book|it|this|one) (anymore|any more|after all)
    - (stop|stop this|abort|call it off|let's not|maybe another time|i'll do it later)
    - "[<no_word>] (keep it|leave it as it is|keep it as it is|leave it alone|i'll keep it|keep my booking)"

  dont_know:
    - "[sorry] i (don't|do not) know [yet|really|exactly]"
    - (dunno|i dunno|no idea|no clue|i have no idea|beats me|who knows|hard to say|good question)
    - "[i'm|i am] not (sure|certain|really sure|too sure) [yet|about that]"
    - "[sorry] i (don't|can't|cannot) (remember|recall) [it|that]"
    - (i forgot|i forget|i've forgotten|i lost|i've lost|i can't find|i didn't write down) (it|the reference|my reference|the code)
    - "[sorry] i don't have (it|that|one) [with me|on me|handy|here|right now]"
    - i (don't know|am not sure|have no idea) (which|which one|who|what i need|where to go)
    - (i haven't decided|i can't say|i couldn't tell you|i can't tell|maybe)

  any:
    - (any|anything|either|whichever|whatever|whenever|anyone|anybody|anytime) [<is_fine>]
    - any (one|time|day|date|of them|of those) [<is_fine>]
    - either (one|way|of them) [<is_fine>]
    - "[it] (doesn't|does not) (matter|really matter|make a difference) [to me]"
    - i (don't|do not) (care|mind|really care|really mind) [which|when|who]
    - "[i have] no preference"
    - (i'm flexible|i'm easy|i'm not picky|i'm not fussy|it's all the same to me|makes no difference)
    - (you choose|you pick|you decide|up to you|surprise me|pick one for me)
    - (whatever|whichever|whoever) (is available|is free|you have|you've got|you think|you recommend)

  swap:
    - "[<no_word>] [it's|i meant] the other way (round|around)"
    - (other way round|other way around|vice versa|the reverse|the opposite|the opposite direction|the other direction)
    - "[<can_you>] (swap|reverse|flip|switch) (them|those|the two|that around|them around) [please]"
    - you (have|got|have got) (it|them|that) (backwards|reversed|the wrong way round|the wrong way around|mixed up)
    - (that's|it's) (backwards|back to front)

  human:
    - (agent|operator|representative|human|person|receptionist|customer service|real person|live agent) [please]
    - (<i_wish_to>|<can_i>) (talk|speak) (to|with) <a_person> [please]
    - (talk|speak) to <a_person>
    - "[just|please] (get me|give me|i want|i need) <a_person>"
    - "[<can_you>] (transfer me|connect me|put me through) [to <a_person>] [please]"
    - is there <a_person> i can (talk|speak) (to|with)
    - i (don't want|do not want|refuse) to (talk|speak) to a (machine|robot|computer|bot)
    - (<can_you> have|can|could) (someone|somebody|a person) (call me|call me back|ring me)
    - (call me back|i want a call back|i'd like a call back)

  earlier:
    - (earlier|sooner) [please]
    - "[is there|do you have|have you got|got] (anything|something|one|any) [a bit|a little] (earlier|sooner) [than that]"
    - (what about|how about|i need|i'd like|i'd prefer|i want) (something earlier|earlier|an earlier one|an earlier time)
    - "[no] (that's|those are|they're|they are all) [a bit|way|much] too late [for me]"
    - (anything|what's|what is there) before (that|those|then)
    - (show me|give me|any) earlier (ones|times|options)
    - (nothing|is there nothing) (earlier|sooner)

  later:
    - later [please|on|in the day]
    - "[is there|do you have|have you got|got] (anything|something|one|any) [a bit|a little] later [than that|in the day]"
    - (what about|how about|i need|i'd like|i'd prefer|i want) (something later|later|a later one|a later time)
    - "[no] (that's|those are|they're|they are all) [a bit|way|much] too (early|soon) [for me]"
    - (anything|what's|what is there|what comes) after (that|those|then)
    - (show me|give me|any) later (ones|times|options)
    - (nothing|is there nothing) later

  more:
    - (more|next|others|more options|other options|the next ones|keep going) [please]
    - what else (is there|do you have|have you got|is available|can you offer)
    - "[is there|do you have|have you got] (anything else|something else|anything different|another one)"
    - "[are there|do you have] any (others|more|other options|other times|other choices|alternatives)"
    - (show me|give me|tell me|read me|let me hear) (more|some more|the rest|some others|other options|the next few)
    - (none of those|none of them|neither|neither of those|none of these) [work|work for me|suit me]
    - i don't (like|want) (any of those|any of them|those|either)
    - (is that all|is that all you have|are those the only ones)

answers:
  choice:
    - "[the] {ordinal} [one] [please]"
    - the {ordinal} (one|option|choice) [<is_fine>]
    - <i_will_take> the {ordinal} [one|option] [please]
    - the {ordinal} one you (said|mentioned|read out|gave me)
    - (number|option|choice) {ordinal:(one|two|three|1|2|3)} [please|<is_fine>]
    - <i_will_take> (number|option) {ordinal:(one|two|three|1|2|3)}
    - "{ordinal:(one|two|three|1|2|3)} [please]"
    - "[<i_will_take>] the {preference} [one|option] [please]"
    - (whichever|whatever|the one that) is [the] {preference}
    - "[<i_will_take>] the {preference:(earlier|early|sooner)} one [please]"
    - "[<i_will_take>] the {preference:(later|late)} one [please]"
    - "[<i_will_take>] (that one|this one) [please]"
  phone:
    - "{phone}"
    - "[it's|it is|that's|sure it's] {phone}"
    - (my|the) [phone|cell|mobile|telephone|home|contact] number is {phone}
    - (you can reach me|you can call me|call me|reach me) (at|on) {phone}
    - (use|try|my cell is|my phone is|phone) {phone}
