# How people treat each other: wrongs done and suffered, bad manners, good faith and kindness.
source: model-written
situations:
  # Blame and unfairness
  being wronged: {is: unfair treatment}
  be blamed unjustly: {is: being wronged, say: blame me; put|pin blame on me; i get the blame; say it be my fault; blame everything on me}
  be falsely accused: {is: being wronged, say: accuse me; falsely|wrongly|unjustly accuse; false accusation|allegation; call me liar|thief; for something i not do}
  be made a scapegoat: {is: being betrayed, was: friend pins it on me, say: throw me under bus; make me scapegoat; let me take blame|fall; hang me out to dry; <friend> blame|accuse me; pin it on me}
  be punished unjustly: {is: being wronged, say: punish|scold me for nothing; punish|scold me for no reason; punish me unfairly|unjustly; get me in|into trouble}
  be disbelieved by others: {is: being wronged, feel: -0.55 anger 0.6 sadness 0.5, say: nobody believe me; refuse to believe me; doubt my word|honesty; not listen to my side; not let me explain}
  be treated worse than others: {is: being wronged, say: treat me unfairly|unjustly|differently; double standard; discriminate against me; single me out; always take one's side}
  be judged on sight: {is: being wronged, say: judge me by|for; judge me without knowing; because of my accent|skin|looks|weight; racially profile me}
  have one's words twisted: {is: being wronged, say: twist my words; put words in my mouth; take my words out of context; use it against me}
  be taken advantage of: {is: being wronged, was: friend uses me, say: take advantage of me; just use me; use me for <money>; walk all over me; exploit me; <friend> use me; only call when need; take me for granted}
  be taken for granted: {is: being ignored, was: friend is ungrateful, say: take me for granted; not even thank me; not even say thanks|thank; after all i do for; throw it back in my face; not even say thanks; after all i have done}
  be wronged without apology: {is: being wronged, say: refuse to apologise|apologize; not even apologise|apologize; never say sorry; never admit wrong|mistake|fault; act like nothing happen}
  be bossed about: {is: mistreatment, say: boss|order me around|about; <someone> tell me what to do; treat me like servant|slave|maid; try to control me}
  be forced against one's will: {is: mistreatment, say: force|pressure me to|into; against my wishes; forbid me to|from; not take no for answer}
  have things decided over one's head: {is: being ignored, say: without consulting|asking me; decide for me; i have no say; without my consent|permission|knowledge}
  have anger taken out on one: {is: mistreatment, say: take it out on me; take anger out on me; snap at me; lash out at me; bite my head off}

  # Lies and betrayal
  being deceived: {is: being betrayed}
  be lied to: {is: being deceived, was: friend lies to me, say: lie to me; lie to my face; tell me lie; catch <someone> lying; catch <someone> in lie; not tell me truth; <friend> lie to me; catch <friend> in lie; <friend> deceive me}
  be tricked by someone: {is: being deceived, say: mislead|<cheating verb> me; play me for fool; string me along; lead me on; take me for fool}
  be kept in the dark: {is: being deceived, say: keep me in dark; hide|keep it from me; everyone know but|except me; i be last to know; go behind my back}
  be manipulated by someone: {is: being deceived, say: manipulate|gaslight me; guilt trip me; play mind games; play the victim; emotional blackmail}
  have a promise broken: {is: being betrayed, feel: -0.6 anger 0.65 sadness 0.5, was: friend breaks a promise, say: break one's promise|word; not keep one's promise|word; go back on one's word|promise; empty promises; back out of agreement|deal; go back on one's word; <friend> let me down}
  have a secret told: {is: being betrayed, was: friend tells my secret, say: tell|reveal|spill my secret; betray my confidence|trust; share my private messages|photos; tell everyone what i say; blab to everyone; share my private messages}
  be gossiped about: {is: being betrayed, feel: -0.6 anger 0.7 sadness 0.4 disgust 0.3, was: friend talks behind my back, say: talk behind my back; gossip about me; badmouth|slander me; speak ill of me; talk shit|trash about me; say things behind my back; badmouth me; slag me off; talk trash|shit about me}
  have rumours spread: {is: being betrayed, was: rumours are spread about me, say: spread rumours|rumors|lies; start rumour|rumor about; make up stories|lies about me; ruin my reputation; drag my name; spread rumour|rumor|gossip|lies; start rumour|rumor about me; tell lies about me; make up stories about me}
  be stabbed in the back: {is: being betrayed, was: "friend stabs me in the back, friend turns on me", say: stab me in back; <friend> betray me; double cross me; <friend> turn on|against me; turn everyone against me; throw me under bus; sell me out; side against me; gang up on me}
  be informed on: {is: being betrayed, say: snitch|tattle|grass on me; rat me out; sell me out}
  find a friend false: {is: being betrayed, feel: -0.65 disgust 0.55 anger 0.6 sadness 0.5, was: friend is two-faced, say: pretend to be my friend; fake friend; show one's true colours|colors; nice to my face; two faced; two faced friend; so called friend}
  be deserted in need: {is: being betrayed, feel: -0.7 sadness 0.7 anger 0.55, was: friend deserts me in need, say: leave me in lurch; not there when i need; turn one's back on me; refuse to help me; not stand|stick up for me; nobody help me; <friend> abandon|desert me; fair weather friend; leave me high and dry}
  have one's privacy invaded: {is: mistreatment, was: family snoops, say: read my diary|journal|letters; go through my phone|things|stuff|bag|drawers; snoop through|in my; invade my privacy; enter|come without knocking; read my diary; go through my things|stuff|drawers; open my letters|mail; barge into my room; snoop in my room}

  # Slights
  being put down: {is: being insulted}
  be called names: {is: being put down, say: call me names; call me stupid|fat|ugly|idiot|useless|loser|worthless; insult me; swear|curse at me; cuss me out}
  be shouted at: {is: being put down, feel: -0.6 anger 0.65 fear 0.3 sadness 0.3, say: <shouting verb> at me; raise one's voice at me; scream in my face; tell me to shut up}
  be made fun of: {is: being put down, feel: -0.6 anger 0.6 sadness 0.45 shame 0.4, was: be mocked by friends, say: make fun of me; <mocking verb> me; laugh at me; laugh in my face; joke at my expense; friends laugh at me; butt of joke; <friend> put me down}
  be shamed in public: {is: being put down, feel: -0.7 anger 0.7 sadness 0.35 shame 0.7, say: humiliate me; embarrass|criticise|criticize|scold me in front of; make fool of me; make me look stupid|bad}
  be talked down to: {is: being put down, say: talk down to me; patronise|patronize|belittle me; look down on me; treat me like child|idiot; mansplain to me}
  be treated as worthless: {is: being put down, say: treat me like dirt|crap|shit|garbage|trash; say i never amount to anything; make me feel small|worthless; disrespect me}
  be criticised constantly: {is: being put down, say: criticise|criticize me; find fault with; nothing i do be good enough; nag me; nitpick everything}
  get remarks on one's looks: {is: being put down, feel: -0.6 anger 0.55 sadness 0.5 shame 0.4, say: comment on my weight|body; body|fat shame me; tell me to lose weight; make fun of my looks|weight|accent}
  get a snide remark: {is: being put down, say: snide|nasty|rude|sarcastic remark|comment; backhanded compliment; take dig at me; be rude to me; give me attitude}
  get a rude gesture: {is: being put down, say: roll one's eyes at me; give me dirty look; give me the finger; flip me off; sneer|smirk at me}
  be spat at: {is: being put down, feel: -0.8 anger 0.8 disgust 0.8, say: spit at|on me; spit in my face; throw drink at|on me}
  hear a loved one insulted: {is: being put down, was: family is insulted, say: insult my <loved one>; make fun of my <loved one>; talk badly about my <loved one>; <shouting verb> at my child; insult my <family member>; make fun of my <family member>; speak badly of my <family member>; disrespect my <family member>}
  be called a slur: {is: being put down, feel: -0.8 anger 0.8 disgust 0.6 sadness 0.4, say: call me slur; racial|homophobic slur; go back to your country; racially abuse me}
  be hounded online: {is: being put down, say: troll|harass|dox me; hate comments|mail|messages; abusive messages; post photo of me without}
  be picked on: {is: mistreatment, feel: -0.65 anger 0.6 sadness 0.5 fear 0.35, say: pick on me; bully me; gang up on me; push me around; keep teasing|provoking me}
  be the butt of a cruel prank: {is: mistreatment, was: be the victim of a prank, say: cruel|nasty prank|joke; play dirty trick; hide my things|stuff|clothes; play cruel|nasty trick|prank|joke on me; prank go too far; take joke too far}
  being slighted: {is: being ignored}
  be interrupted while speaking: {is: being slighted, feel: -0.45 anger 0.65, say: interrupt me; keep interrupting; talk over me; cut me off mid sentence; not let me finish|speak; not get word in}
  not be listened to: {is: being slighted, say: not listen to me; ignore me; brush me off; like talking to wall; on one's phone while i talk}
  have one's feelings dismissed: {is: being slighted, say: dismiss my feelings|concerns; say i overreact; tell me to calm down; tell me to get over it; not take me seriously}
  be pointedly snubbed: {is: being slighted, feel: -0.55 sadness 0.55 anger 0.5, was: be given the cold shoulder, say: cold shoulder; silent treatment; snub|blanked me; pretend not to see|know me; refuse to speak|talk to me; give me cold shoulder; give me silent treatment; <friend> avoid|<ignoring verb> me; freeze me out}
  have messages go unanswered: {is: being slighted, was: messages go unanswered, say: leave me on read; ignore my text|message|call; not return my call; not bother to reply|answer|call; ignore my texts|messages|calls; not text me back; stop replying|responding to my messages|texts}
  be cut off rudely: {is: being slighted, feel: -0.55 anger 0.75, say: hang up on me; slam door in my face; slam phone down; walk away while i talk}
  be kept waiting: {is: inconsiderate behaviour, was: friend keeps me waiting, say: keep me waiting; make me wait; show|turn up <time span> late; <someone> be late again; <someone> be always late; <friend> keep me waiting; <friend> be always late; <friend> not turn|show up}
  have someone fail to come: {is: being slighted, feel: -0.6 anger 0.65 sadness 0.5, was: friend cancels on me, say: stand me up; <someone> not show|turn up; bail|flake on me; cancel on me; cancel at last minute; ditch me; cancel|bail|flake on me; <friend> cancel plans; blow me off; back out at last minute}

  # Bad manners
  bad manners: {is: inconsiderate behaviour}
  have things used without asking: {is: bad manners, was: roommate helps themselves, say: take|use|borrow|wear my <something> without asking; <someone> eat my <food>; eat my leftovers; help oneself to my; roommate|flatmate|housemate eat my food; roommate|flatmate|housemate use my stuff|things; roommate|flatmate|housemate not pay rent}
  have a loan not returned: {is: bad manners, say: never give it back; not return my book|car|clothes|things; borrow and never return; return it broken|damaged}
  have belongings ruined by another: {is: bad manners, was: friend ruins what I lent, say: <someone> <ruining verb> my <clothing>; <someone> break my <gadget>; throw away|out my stuff|things; <someone> lose my <valuables>; <friend> lose|break|damage|ruin my <something>; <friend> crash my car; return it damaged|broken|stained}
  be left someone's mess: {is: bad manners, was: roommate is a slob, say: leave mess; not clean up after; leave dirty dishes; clean up one's mess; never do dishes|chores; not lift finger; roommate|flatmate|housemate never clean|wash; roommate|flatmate|housemate leave mess|dishes; messy|filthy roommate|flatmate|housemate}
  be disturbed by others' noise: {is: bad manners, say: <someone> blast music; talk loudly; talk during|through movie|film; on speakerphone; <someone> keep me awake; <someone> wake me up for nothing}
  have one's space taken: {is: bad manners, say: <someone> take|steal my seat|spot; steal my parking; kick my seat; block my driveway; hog armrest|bathroom|blanket}
  be cut up in traffic: {is: bad manners, say: <vehicle> cut me off|up; driver cut me off|up; cut me up; tailgate me; honk at me; not use indicator|blinker}
  be jostled without apology: {is: bad manners, say: push|elbow me out of way; push past me; step on my foot; let door slam on me}
  have someone meddle: {is: bad manners, was: friend meddles, say: interfere|meddle in my life|affairs|business; stick|poke one's nose in; unsolicited advice; tell me how to raise|live; stick|poke nose in my business; <friend> tell me what to do; <friend> boss me around}
  be pestered by someone: {is: bad manners, say: pester|badger me; not leave me alone; keep bothering|bugging me; spam me}
  have a guest impose: {is: bad manners, was: guests behave badly, say: show|turn up uninvited; overstay one's welcome; invite himself|herself|themselves; guest trash my house|place; invite himself|herself|themselves over; ruin my party|birthday}
  listen to boasting: {is: bad manners, feel: -0.4 disgust 0.5 anger 0.3 contempt 0.4, was: friend brags, say: keep bragging|boasting; only talk about himself|herself|themselves; always show off; rub it in my face; make everything about himself|herself; <friend> brag|boast; always one up me}
  see someone make a scene: {is: bad manners, feel: -0.5 anger 0.45 disgust 0.45 shame 0.35, say: make|cause a scene; throw tantrum|fit; ruin party|evening for everyone}
  have a heated row: {is: quarrelling, say: heated argument; shouting|screaming match; pick fight with me; get into argument; have row|quarrel with}

  # Gross and drunken
  drunken behaviour: {is: gross behaviour}
  see someone very drunk: {is: drunken behaviour, say: <someone> be blind|dead drunk; see drunk person; drunk stagger|stumble; pass out drunk; drunk lie in street|gutter; reek of alcohol|booze}
  have someone come home drunk: {is: drunken behaviour, feel: -0.6 disgust 0.6 anger 0.6 sadness 0.3 fear 0.25, say: come home drunk; show|turn up drunk; <loved one> be drunk again; <loved one> drink too much}
  be bothered by a drunk: {is: drunken behaviour, feel: -0.6 disgust 0.7 anger 0.45 fear 0.35, say: drunk bother|harass|grab me; drunk and abusive|aggressive|disorderly; drunk sit next to me; drunk person shout|swear}
  see someone vomit: {is: gross behaviour, feel: -0.65 disgust 0.9, say: see <someone> vomit|puke; vomit|puke on me; throw up on me; vomit|puke|throw all over; vomit|puke on <transport>}
  see someone relieve themselves: {is: gross behaviour, say: urinate|pee|piss|defecate in public|street; urinate|pee|piss on|against wall; pee on seat; pee in pool; not flush}
  see someone spit: {is: gross behaviour, say: spit on floor|ground|street|pavement|sidewalk; cough up phlegm; hock loogie}
  see someone pick their nose: {is: gross behaviour, say: pick one's nose; eat one's booger|bogey; wipe nose on sleeve|hand; pick one's scab|teeth}
  see bad table manners: {is: gross behaviour, say: chew with mouth open; talk with mouth full; eat like pig; chew|slurp loudly; double dip; drink from carton}
  hear someone belch or break wind: {is: gross behaviour, feel: -0.45 disgust 0.7, say: burp|belch loudly; burp|fart in my face; fart in elevator|lift; fart next to me}
  be near someone unwashed: {is: gross behaviour, say: not wash one's hands; never shower|bathe; body odour|odor; <stinking verb> of sweat; one's breath <stinking verb>; never brush teeth}
  see grooming in public: {is: gross behaviour, say: clip toenails|nails on <transport>; bare feet on seat|table; use my toothbrush; stick gum under}
  have smoke blown at one: {is: gross behaviour, feel: -0.55 disgust 0.7 anger 0.5, say: blow smoke in my face; smoke next to me; smoke around baby|child; reek of cigarettes}
  see someone drop litter: {is: gross behaviour, feel: -0.5 disgust 0.6 anger 0.55, say: throw trash|rubbish|litter on ground|street; throw trash|rubbish out of window; drop litter; not pick up after dog}
  be leered at: {is: gross behaviour, feel: -0.65 disgust 0.8 anger 0.55 fear 0.35, say: leer at me; catcall|ogle me; stare at my chest|breasts; wolf whistle; lewd comment|remark|gesture}
  get unwanted advances: {is: gross behaviour, feel: -0.7 disgust 0.8 anger 0.5 fear 0.35, was: unwanted advances, say: unwanted advances; stranger try to kiss me; send me dick pic; unsolicited pic|nudes; rub against me; keep hitting on me; try to kiss|grope me; leer at me; not take no for answer; unsolicited pic|picture|photo; make pass at me}
  hear foul talk: {is: gross behaviour, say: tell dirty|crude|racist|sexist joke; foul|vulgar|obscene language; swear in front of child}

  # Wrongs seen
  shabby conduct: {is: moral offence}
  see the weak mistreated: {is: shabby conduct, say: see <someone> bully|mistreat; pick on weaker|smaller; mock disabled|homeless person; see <someone> <hitting verb> child}
  see staff mistreated: {is: shabby conduct, say: rude to <staff>; <shouting verb> at <staff>; snap fingers at <staff>}
  see hypocrisy at work: {is: shabby conduct, feel: -0.6 disgust 0.7 anger 0.5 contempt 0.6, say: say one thing and do another; not practise|practice what preach; holier than thou; crocodile tears}
  see bystanders do nothing: {is: shabby conduct, say: just stand and watch; nobody stop to help; film instead of helping; turn blind eye; nobody offer seat}
  see dependants neglected: {is: shabby conduct, say: neglect|abandon one's child|baby; leave child|baby|dog in hot car; dump puppy|kitten|dog}
  see someone gloat: {is: shabby conduct, say: laugh at one's pain|misfortune|suffering; brag about cheating; show no remorse; joke about victims}

  # One's own wrongs
  wronging another: {is: own wrongdoing}
  tell a lie: {is: wronging another, say: i lie to <someone>; i tell lie; i lie about; i make up excuse; i hide truth}
  break one's own promise: {is: wronging another, say: i break my promise|word; i not keep my promise|word; i go back on my word; i let <someone> down}
  lose one's temper at someone: {is: wronging another, feel: -0.5 sadness 0.45 anger 0.35 remorse 0.6 guilt 0.6, say: i snap|<shouting verb> at <loved one>; i take it out on; i lose my temper with}
  say something hurtful: {is: wronging another, was: hurt a friend, say: i hurt one's feelings; i make <someone> cry; i say something mean|hurtful|cruel; say things i not mean; wish i could take it back; i hurt|upset|offend my <friend>; i make <friend> cry; say something i not mean}
  strike someone oneself: {is: wronging another, say: i <hitting verb> <someone>; i hit my <family member>; i raise my hand to}
  betray a confidence oneself: {is: wronging another, say: i tell|reveal one's secret; i gossip about; i talk behind one's back; i betray <someone>}
  join in bullying: {is: wronging another, say: i bully <someone>; i make fun of <someone>; i pick on <someone>; i use to be bully}
  let another take the blame: {is: wronging another, say: i let <someone> take blame; i wrongly accuse|blame; i never own up}
  fail to help someone: {is: wronging another, say: i not stand up for; i should have helped; i refuse to help; i be not there for; i stand by and do nothing}
  neglect someone dear: {is: wronging another, say: i forget one's birthday|anniversary; i neglect my <loved one>; i never visit <loved one>; i forget to call; i stand <someone> up}
  damage another's property: {is: wronging another, say: i break friend's|parent's|sibling's <something>; i lose friend's|parent's|sibling's <something>; i crash parent's|friend's car}
  pry into another's things: {is: wronging another, say: i snoop through; i eavesdrop on; i secretly read}
  be caught in the act: {is: loss of face, feel: -0.6 fear 0.4 sadness 0.3 shame 0.8 guilt 0.5, say: catch me lying|stealing|snooping; catch me red handed; find out i lie; overhear me talk about}
  disgrace oneself when drunk: {is: loss of face, feel: -0.55 disgust 0.4 sadness 0.35 shame 0.75 remorse 0.5, say: i get too drunk; i drunk text|dial; make fool of myself; not remember what i do last night}
  commit a social blunder: {is: loss of face, say: put my foot in it; put my foot in my mouth; call <someone> by wrong name; i forget one's name; i laugh at wrong moment}

  # Good faith
  acting in good faith: {is: keeping faith}
  have a promise kept: {is: acting in good faith, was: friend keeps a promise, say: keep promise; keep one's word; true to one's word; as good as one's word; come through for me; do what <someone> promise; keep one's promise|word; pinky promise|swear}
  have a secret kept: {is: acting in good faith, was: friend keeps a secret, say: keep my secret; never tell a soul; secret be safe with; respect my privacy; never tell soul; keep my confidence}
  be told the truth: {is: acting in good faith, was: friend is honest with me, say: be honest|straight|upfront with me; tell me the truth; never lie to me; not sugarcoat; always honest with me; always tell me truth; tell it to me straight; keep me grounded}
  be stood by: {is: acting in good faith, feel: 0.7 trust 0.85 joy 0.35 love 0.3, was: "friend is there for me, friend stays when others go", say: stand|stick by me; have my back; be there for me; never leave my side; never give up on me; through thick and thin; be there for each other; always by my side; there when i need; stick|stand by me; never let me down}
  be defended by someone: {is: acting in good faith, feel: 0.7 trust 0.8 joy 0.4, was: "friend stands up for me, friend has my back", say: stand|stick|speak up for me; defend me; take my side; vouch for me; back me up; stand|stick up for me; <friend> defend me; come to my defence|defense; always have my back; have got my back; have each other back; in my corner; look out for me}
  be believed by someone: {is: acting in good faith, say: believe in me; have faith in me; take my word; give me benefit of doubt; take me seriously}
  have lost property returned: {is: admirable deed, feel: 0.7 trust 0.7 joy 0.6 surprise 0.35, say: return my wallet|purse; hand in my <valuables>; stranger return <valuables>; all the money still inside}
  see someone own up: {is: acting in good faith, feel: 0.4 trust 0.6, say: own up to; admit one's mistake; take full responsibility; come clean}
  confide in someone: {is: relying on someone, was: confide in a friend, say: confide in <someone>; open up to <someone>; can tell <someone> anything; pour my heart out; let my guard down; heart to heart; tell each other everything}
  be trusted by someone: {is: relying on someone, feel: 0.55 trust 0.8 joy 0.3, was: be confided in, say: confide in me; trust me with; give me spare key; come to me for advice; open up to me; trust me with secret}
  count on someone: {is: relying on someone, was: lean on a friend, say: can count|rely|depend on <someone>; trust <someone> with my life; in good|safe hands; never let me down; count|lean|rely on <friend>; turn to <friend>; ask <friend> for advice}
  give one's word: {is: relying on someone, feel: 0.35 trust 0.65 anticipation 0.3, say: give my word; you have my word; shake on it; pinky promise|swear}
  have one's limits respected: {is: being safe, say: respect my boundaries|decision|wishes; never judge me; accept me as i be; treat me with respect; treat me as equal}

  # Kindness
  being shown kindness: {is: being helped}
  be given a hand: {is: being shown kindness, was: friend lends a hand, say: help me out; give|lend me hand; offer to help; help me move|carry; do me favour|favor; <friend> help me; <friend> lend me money|car; friends chip|pitch in; friends rally round|around}
  be helped by a stranger: {is: being shown kindness, feel: 0.7 trust 0.65 joy 0.6 surprise 0.3, say: stranger help me; stranger pay for; random act of kindness; kindness of strangers; restore my faith in humanity}
  have someone go out of their way: {is: being shown kindness, was: friend drops everything, say: go out of one's way; drop everything to|for; drive <time span> to help; stay up all night with me; ask nothing in return; drop everything to help; drive hours to see me; come to my rescue}
  be comforted by someone: {is: being shown kindness, say: comfort|console|reassure me; shoulder to cry on; cheer me up; calm me down; really listen to me}
  be looked after: {is: being shown kindness, say: take care of me; look after me; check in|up on me; bring me soup; make sure i be ok|okay|safe}
  be seen safely home: {is: being shown kindness, say: walk me home; give me lift|ride; make sure i get home; wait with me until}
  be taken in: {is: being shown kindness, was: friend takes me in, say: give me place to stay; let me stay|crash with|at; open one's home to me; welcome me with open arms; make me feel welcome; <friend> take me in; let me crash|sleep on couch|sofa; give|offer me place to stay}
  be shown courtesy: {is: being shown kindness, feel: 0.5 trust 0.45 joy 0.45, say: hold door for me; offer|give me one's seat; let me go first|ahead; save me seat}
  be given good advice: {is: being shown kindness, say: give me good advice; point me in right direction; talk sense into me; be patient with me}
  be thanked by someone: {is: good fortune, feel: 0.6 joy 0.65 trust 0.3 pride 0.3, say: thank me; get thank you note|card|letter; say i make difference; appreciate my help}
  be paid a compliment: {is: good fortune, say: <praising verb> me; get|receive compliment; say nice things about me; tell me i look great|beautiful|nice}
  do someone a good turn: {is: good fortune, feel: 0.6 joy 0.6 pride 0.4 trust 0.25, say: i help stranger|neighbour|neighbor; i volunteer at; i donate blood; pay it forward; make one's day; put smile on one's face}
  see a selfless act: {is: admirable deed, say: give up one's seat; put others first; stand up to bully; do the right thing; shirt off one's back}
  meet unlooked-for decency: {is: pleasant surprise, say: turn out to be nice|kind; remember my name; actually apologise|apologize; nicer than i expect}
  see someone act out of character: {is: puzzling event, say: out of character; act strange|strangely|weird; like different person; never expect that from}

  # Making up and giving in
  making amends: {is: trouble over, feel: 0.55 joy 0.55 trust 0.5}
  receive an apology: {is: making amends, was: get an apology, say: apologise|apologize to me; say sorry to me; make it up to me; admit i be right; finally apologise|apologize; sincere|heartfelt apology; admit be wrong}
  be forgiven by someone: {is: making amends, was: be forgiven, say: <someone> forgive me; accept my apology; give me second chance; not hold it against me; <someone> forgave me}
  settle a quarrel: {is: making amends, was: make up with a friend, say: bury the hatchet; clear the air; patch things up; make peace with <someone>; on speaking terms again; make up with <friend>; friends again; bury hatchet; clear air; mend friendship|fences}
  stand up for oneself: {is: achieving something, feel: 0.5 joy 0.4 pride 0.65 dominance 0.3, say: stand|stick up for myself; stand my ground; finally say no; put my foot down}
  give in for peace: {is: giving way, say: bite my tongue; give in to keep peace; do as i be told; let <someone> have one's way; swallow my pride}
  dread a confrontation: {is: ordeal ahead, say: have to confront <someone>; we need to talk; have to confess; walk on eggshells; have to break the news}
  plan to get even: {is: quarrelling, feel: -0.5 anger 0.75 anticipation 0.35 aggressiveness 0.7, say: get even with; get my own back; teach <someone> a lesson; give <someone> piece of my mind; make <someone> pay}

  # Just deserts, slips and thanks
  be proved right at last: {is: trouble over, feel: 0.55 joy 0.6 pride 0.5}
  see a wrongdoer get their due: {is: good fortune, feel: 0.45 joy 0.55 contempt 0.3}
  see a wrongdoer get away with it: {is: shabby conduct}
  misjudge a decent person: {is: wronging another}
  send a message to the wrong person: {is: loss of face}
  have a clothing slip in public: {is: loss of face}
  offer an apology: {is: own wrongdoing, feel: -0.3 sadness 0.5 remorse 0.7 guilt 0.4}
  thank someone warmly: {is: being helped, feel: 0.7 joy 0.65 trust 0.55}
  resist a temptation to do wrong: {is: achieving something, feel: 0.45 joy 0.35 trust 0.25 pride 0.6}
