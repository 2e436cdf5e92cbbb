# What it takes to tell who is who in a story. A word that these lists show to be a name carries no feeling.
source: model-written
# Which pronoun a name, a title or a noun usually takes. One that is in neither list can take either.
she:
  - she, her, hers, herself, mrs, ms, miss, madam, madame, mademoiselle, lady, dame, queen, princess, duchess, countess, mistress, aunt, auntie, sister, mother, mum, mom, mamma, mama
  - woman, girl, wife, daughter, niece, grandmother, grandma, granny, widow, maid, bride, girlfriend, landlady, waitress, actress, hostess, nun, governess, witch
  - abigail, ada, adele, agatha, agnes, aisha, alice, alicia, alison, amanda, amelia, amy, ana, andrea, angela, ann, anna, anne, annie, barbara, beatrice, becky, bella, belle, bertha, beth, betty
  - bridget, camilla, carla, carmen, carol, caroline, catherine, cathy, cecilia, charlotte, chloe, christina, christine, claire, clara, claudia, constance, cora, cynthia, daisy, deborah, diana, dora
  - doris, dorothea, dorothy, edith, eleanor, elena, elinor, eliza, elizabeth, ella, ellen, elsa, elsie, emily, emma, erin, esther, ethel, eva, eve, evelyn, faith, fanny, fatima, fiona, flora, florence
  - frances, gertrude, gina, gloria, grace, gwen, hannah, harriet, hazel, heather, helen, helena, hilda, holly, hope, ida, irene, iris, isabel, isabella, ivy, jane, janet, jasmine, jennifer, jenny, jessica
  - jill, joan, joanna, josephine, joy, joyce, judith, judy, julia, julie, juliet, karen, kate, katherine, kathleen, katie, kitty, laura, leah, lena, lily, linda, lisa, liz, lizzie, lizzy, louisa, louise
  - lucy, lydia, mabel, madeline, maggie, margaret, maria, marian, marianne, marie, marilyn, martha, mary, matilda, maud, maya, meg, megan, mei, melissa, mia, michelle, mildred, miriam, molly, monica
  - nadia, nancy, naomi, natalie, natasha, nell, nicole, nina, nora, olga, olive, olivia, pamela, patricia, paula, pearl, peggy, phoebe, polly, priya, rachel, rebecca, rita, rosa, rose, ruby, ruth
  - sally, samantha, sandra, sara, sarah, sharon, sofia, sonia, sophia, sophie, stella, stephanie, sue, susan, susanna, sylvia, teresa, tess, tina, ursula, valerie, vera, victoria, violet, wendy, yasmin, zoe
  - adelaide, agathe, arabella, augusta, blanche, cecily, clarissa, cordelia, delia, dinah, dolly, dorcas, emmeline, estella, eugenia, georgiana, gwendolen, hester, hetty, honoria, jemima
  - lavinia, letitia, lucinda, marguerite, millicent, milly, minnie, nellie, nelly, prudence, rosamond, sibyl, sophy, susannah, tabitha, winifred
he:
  - he, him, his, himself, mr, sir, lord, master, monsieur, king, prince, duke, count, baron, squire, uncle, brother, father, dad, papa
  - man, boy, gentleman, husband, son, nephew, grandfather, grandpa, widower, lad, fellow, groom, boyfriend, landlord, monk, butler
  - aaron, abraham, adam, ahmed, alan, albert, alexander, alfred, ali, andrew, andy, anthony, antonio, archie, arnold, arthur, barry, ben, benjamin, bernard, bert, bill, billy, bob, brian, bruce, carl, carlos
  - cecil, charles, christopher, colin, dan, daniel, david, dennis, derek, dick, diego, donald, douglas, ebenezer, ed, edgar, edmund, edward, edwin, eric, ernest, ethan, eugene, felix, francis, frank, fred
  - frederick, gabriel, gary, geoffrey, george, gerald, gilbert, gordon, graham, greg, hans, harold, harry, hassan, henry, herbert, horace, howard, hugh, hugo, ian, isaac, ivan, jack, jacob, jake, james
  - jason, jeff, jeremy, jim, jimmy, joe, john, johnny, jonathan, jose, joseph, joshua, juan, keith, ken, kevin, larry, lawrence, leo, leonard, lewis, liam, louis, luis, luke, marcus, mark, martin, matthew
  - max, michael, mike, mohammed, muhammad, nathan, ned, neil, nicholas, nick, noah, oliver, omar, oscar, owen, patrick, paul, pedro, peter, philip, pierre, raj, ralph, raymond, richard, robert, roger, ronald
  - roy, ryan, samuel, scott, sean, sebastian, simon, stanley, stephen, steve, steven, ted, theodore, thomas, tim, timothy, tom, tommy, tony, victor, vincent, walter, wei, will, william
  - abel, algernon, ambrose, amos, augustus, barnaby, basil, caleb, clement, cornelius, cuthbert, cyril, eli, elias, eustace, ezra, godfrey, hiram, humphrey, jasper, jeremiah, jonas, josiah
  - lionel, matthias, maurice, nathaniel, percival, percy, reginald, reuben, rupert, seth, silas, solomon, tobias, uriah, wilfred
# The forms that one person or party takes.
personal pronouns: he him his himself, she her hers herself, they them their themselves, you your yourself yourselves ye, thou thee thy thyself, who whom whose, i me my myself, we us our ourselves
# As the subject or the owner of a word of feeling, these stand for people.
stand-ins: >-
  both, all, many, some, few, those, others, each, neither, one, other, latter, former, two, three, rest, poor, rich, young, eldest, youngest, elder, younger,
  creature, soul, youth, native, local, resident, mortal, driver, count, canon, lordship, page, retainer, fairy, goblin, troll, god, goddess, angel, ghost, beast
# A name after one of these may be a place's.
before a place: in, at, from, of, into, on, near, to, toward, towards, through, across, round, beyond
# A name that ends in one of these is a place's: "Victoria Station", "St. Bride's Hospital".
ends of places: >-
  hospital, infirmary, clinic, hospice, school, college, university, academy, church, chapel, cathedral, abbey, station, airport, hotel, inn, street, road, avenue, square, bridge, market, prison,
  cemetery, theatre, museum, library, palace, castle, manor, farm, bay, island, river, valley, harbour, harbor, county, city, day, eve
# These name a time, beside grammar.yaml's calendar. After one of the words below, so does "June" or "May".
festivals: christmas, easter, whitsun, michaelmas, lent, advent, halloween, thanksgiving, passover, hanukkah, ramadan, eid, diwali, march, may
before a time: in, on, since, until, till, by, before, after, during, through, throughout, of, from
# Before a full stop and a capital, these open a name and end no sentence, unless they close one: "at St. Bride's", but "on Main St. Great food".
openers of names: st, mt, ft, capt, sgt, lt, gen
# As the label of a turn ("Lucky: Yes."), these are names, as are those of people.yaml.
nicknames: lucky, happy, smiley, grumpy, dopey, sleepy, bashful, jolly, lefty, shorty, sonny, tiny, slim, sparky, spike, ace, champ, goldie, precious, blessing, sunshine, treasure, princess, queenie, gay, dot, peace
# These stand before a name and are no part of it.
honorifics: mr, mrs, ms, miss, mx, dr, prof, professor, doctor, sir, madam, madame, lady, lord, dame, master, captain, colonel, major, uncle, aunt, auntie, old, young, little, poor, dear, the
# The verbs that give a quotation its speaker.
speech: >-
  say, ask, reply, answer, cry, exclaim, shout, yell, scream, shriek, whisper, mutter, murmur, mumble, stammer, falter, gasp, sigh, sob, laugh, chuckle, groan, moan, growl, snap, snarl, hiss, roar, call,
  tell, add, continue, pursue, resume, return, rejoin, retort, observe, remark, declare, insist, protest, plead, beg, demand, inquire, enquire, repeat, interrupt, begin, explain, admit, confess, agree,
  suggest, urge, warn, think, write, wail, breathe, grumble, go, put, respond, announce, complain, query, echo, blurt, interpose, interject, ejaculate, entreat, implore, vociferate, thunder, bellow, exult, sneer, scoff, muse,
  reflect, persist, conclude, assent, expostulate, remonstrate, pant, whimper, drawl, command, speak, lament, chime, quoth
# A capitalised word straight after one of these is somebody's name.
tags: said, asked, cried, replied, answered, whispered, shouted, exclaimed, muttered, murmured, snapped, sighed, laughed, sobbed
# After one of these deeds, a "he" or "she" with one of its feelings is whom the deed was done to, and not the doer.
# A feeling that is given as the deed's reason ("because he was afraid") is the doer's, unless the kind says `as a reason`.
reactions:
  threatening:
    felt: fear, sadness, surprise
    verbs: >-
      threaten, menace, warn, scold, rebuke, reprimand, reproach, accuse, upbraid, berate, punish, bully, frighten, scare, terrify, startle, glare, scowl, frown, glower, shout, yell, roar, bellow, snarl, snap,
      growl, strike, hit, slap, beat, whip, kick, push, shove, seize, grab, shake, drag, chase, corner, attack, lunge, raise, point, aim, dismiss, sack, arrest
  wronging:
    felt: anger, sadness, fear, surprise
    verbs: >-
      insult, mock, taunt, tease, ridicule, jeer, laugh, sneer, snub, slight, humiliate, offend, provoke, annoy, interrupt, contradict, ignore, refuse, reject, jilt, abandon, desert, betray, deceive, lie, cheat,
      trick, swindle, rob, hurt, wrong, disobey, defy
  favouring:
    felt: joy, surprise, trust
    verbs: give, offer, hand, bring, send, buy, lend, promise, award, grant, present, pay, reward, praise, compliment, flatter, congratulate, invite, promote, forgive, pardon, rescue, propose
  informing:
    felt: surprise, anger, joy
    verbs: tell, show, inform, reveal, confess, announce, explain, break
  soothing:
    felt: sadness, fear, anger
    verbs: comfort, console, soothe, calm, reassure, pacify, appease, placate, hush, quiet, pity, apologise, apologize, cheer, encourage
    as a reason: true
  # With no feelings named, it is whatever the other is in the middle of doing: "She found her mother. She was sobbing."
  finding:
    verbs: find, discover, see, notice, spot, watch, hear, look, glance, approach, go, come
    as a reason: true
# These lead from such a verb to the person: "glared at", "lied to".
aimed by: at, to, toward, towards, upon
# These are felt by whoever was there before: "Tom lay still. A robber crept in. He was terrified."
at a newcomer: fear, surprise
reasons: because, for, since, as
# Nobody is seen in the middle of these: "she was feeling sad".
inward: feel, grow, get, become, begin, start
# "The old man" may be somebody just named with a title, "the girl" somebody without a grown-up's, and "the poor man" either.
descriptions:
  old: old, elderly, aged, widow, widower
  young: young, little, girl, boy, lad
  pitied: poor, unhappy, unfortunate, wretched, good
  grown: mr, mrs, ms, dr, doctor, prof, professor, sir, lady, lord, madam, madame, dame, captain, colonel, major, uncle, aunt, auntie, old
