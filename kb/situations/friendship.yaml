# Friends: making them, good times, loyalty, betrayal, being left out and drifting apart.
source: model-written
situations:
  # Making friends
  friendship begins: {is: time together, feel: 0.6 joy 0.65 trust 0.4}
  make a new friend: {is: friendship begins, say: make friends; make new friend; become friends; become best|close friends; strike up friendship}
  hit it off: {is: friendship begins, say: hit it off; click instantly|immediately; get on like house on fire; have so much in common; on same wavelength; kindred spirit}
  be welcomed by a group: {is: friendship begins, feel: 0.65 joy 0.6 trust 0.6, say: make me feel welcome; make me feel at home; welcome me with open arms; accept me as one of; include me in group}
  find my people: {is: friendship begins, say: find my people|tribe; finally fit in; feel like i belong; sense of belonging; feel part of group|team|community}
  be invited along: {is: friendship begins, feel: 0.5 joy 0.55 anticipation 0.35 trust 0.2, say: invite me to party|dinner|wedding; invite me over|along|round; ask me to join; save me seat}
  get on with the neighbours: {is: friendship begins, say: neighbour|neighbor welcome me; neighbour|neighbor bring cookies|cake|soup; get along with neighbour|neighbor|roommate|flatmate}
  be taken under a wing: {is: being helped, say: take me under one's wing; show me ropes; introduce me to everyone}

  # Good times
  time with friends: {is: time together}
  hang out with friends: {is: time with friends, say: hang out with <friend>; spend time|day|evening with <friend>; chill with <friend>; surrounded by friends; have friends over|round}
  night out with friends: {is: time with friends, say: night out with <friend>; go out with friends; drinks with <friend>; dance night away; party with friends}
  meal with friends: {is: time with friends, feel: 0.5 joy 0.6 trust 0.25, say: dinner|lunch|brunch with <friend>; coffee with <friend>; barbecue|picnic with friends}
  trip with friends: {is: time with friends, say: trip|holiday|vacation with <friend>; camping with friends; weekend away with <friend>; sit around campfire}
  catch up with a friend: {is: time with friends, say: catch up with <friend>; good catch up; meet up with <friend>; long chat with <friend>}
  talk for hours: {is: time with friends, say: talk|chat for hours; stay up all night talking; talk late into night; put world to rights}
  laugh together: {is: time with friends, feel: 0.7 joy 0.85 trust 0.2, say: laugh together; laugh with <friend>; share laugh|joke; inside joke; have good laugh}
  games with friends: {is: time with friends, say: game|movie night with <friend>; have sleepover; slumber party; sing karaoke}
  meet an old friend again: {is: time with friends, feel: 0.7 joy 0.8 trust 0.3 sentimentality 0.3, say: meet|see old friend; reunite|reconnect with <friend>; see <friend> after years; meet childhood friend; gang back together}
  pick up where we left off: {is: time with friends, feel: 0.65 joy 0.7 trust 0.5 sentimentality 0.4, say: like no time had passed; just like old times; as if never been apart}
  attend a class reunion: {is: time with friends, feel: 0.4 joy 0.5 anticipation 0.2 sentimentality 0.4, say: school|class|college reunion; meet old classmates; see familiar faces}
  friend comes to stay: {is: time with friends, say: <friend> come to visit|stay; visit from <friend>; <friend> be back in town; <friend> move back}
  bump into a friend: {is: pleasant surprise, say: bump|run into <friend>; bump|run into old classmate; meet <friend> by chance; unexpectedly meet <friend>}
  hear from an old friend: {is: pleasant surprise, say: hear from old friend; letter|postcard from <friend>; old friend call|write|message; <friend> get back in touch}
  be thrown a party: {is: pleasant surprise, say: throw me party; surprise party; surprise birthday party; friends surprise me; everyone shout|yell surprise}
  friends remember my birthday: {is: being loved, feel: 0.7 joy 0.8 trust 0.3 love 0.4, say: remember my birthday; bake me cake; sing happy birthday to me; so many birthday wishes|messages}
  present from a friend: {is: being loved, feel: 0.65 joy 0.75 surprise 0.25 trust 0.3, say: gift|present from <friend>; <friend> give|buy|send me gift|present; thoughtful gift|present; friendship bracelet}
  friend has good news: {is: good fortune, feel: 0.65 joy 0.75 delight 0.4, say: <friend> get engaged|married; <friend> have baby; <friend> get job; <friend> wedding}
  be asked to stand at a wedding: {is: being loved, feel: 0.7 joy 0.8 trust 0.5 pride 0.4, say: ask me to be attendant; ask me to be best person; ask me to give toast}
  plan to see friends: {is: treat ahead, say: plan reunion; see <friend> tomorrow|soon; meet <friend> tonight|tomorrow; <friend> come next week}

  # Loyalty
  loyal friendship: {is: keeping faith, feel: 0.7 trust 0.85 joy 0.35 love 0.3}
  friend covers for me: {is: loyal friendship, say: <friend> cover for me; take blame|fall for me; take bullet for me}
  lifelong friendship: {is: loyal friendship, say: lifelong friend|friendship; friends for life; friends since childhood|kindergarten|school; true friend; like sibling to me; go way back}
  be accepted as I am: {is: loyal friendship, say: accept me for who i am; never judge me; can be myself around|with; without judging me}
  be understood: {is: loyal friendship, say: really understand me; know me better than anyone; finish each other sentences; know me inside out}
  be believed in: {is: loyal friendship, feel: 0.7 trust 0.75 joy 0.45 optimism 0.4, say: believe in me; have faith in me; cheer me on; root for me}
  hand a friend the keys: {is: relying on someone, say: give <someone> spare key; leave keys with <someone>; my emergency contact}
  help from a friend: {is: being helped}
  friend listens: {is: help from a friend, say: <friend> listen to me; shoulder to cry on; lend ear; let me vent; hear me out}
  friend cheers me up: {is: help from a friend, feel: 0.65 joy 0.65 trust 0.55, say: cheer me up; lift my spirits; <friend> comfort|console me; make me feel better; take my mind off}
  friend checks on me: {is: help from a friend, say: check in on me; <friend> check on me; call to see how i be; make sure i get home}
  help a friend in need: {is: time together, feel: 0.5 trust 0.55 joy 0.45, say: help my <friend>; comfort|console my <friend>; be there for my <friend>}

  # Betrayal
  false friendship: {is: being betrayed}
  friend goes after my partner: {is: false friendship, say: <friend> steal my partner; flirt with my partner|spouse; hit on my partner|spouse; <friend> date my ex; sleep with my partner|spouse}
  friend does not repay: {is: being cheated, say: not pay me back; still owe me money; not return my book|money; never pay one's share}
  friend stays silent: {is: false friendship, feel: -0.55 sadness 0.6 anger 0.55, say: nobody stand|stick up for me; <friend> not defend me; just stand there and watch}

  # Thoughtlessness and quarrels
  thoughtless friend: {is: inconsiderate behaviour}
  friend ditches me: {is: thoughtless friend, feel: -0.55 anger 0.6 sadness 0.5, say: ditch me; leave without me; leave me alone at party|bar|club}
  friend copies me: {is: thoughtless friend, say: copy everything i do; <friend> copy me; steal my thunder}
  friend gets drunk and nasty: {is: gross behaviour, say: <friend> get drunk and vomit|puke; drunk <friend> make scene; <friend> throw up on me}
  friend shows an ugly side: {is: moral offence, say: <friend> make racist|sexist joke|remark|comment; brag about cheating|stealing; lose all respect for <someone>}
  quarrel between friends: {is: quarrelling, feel: -0.55 anger 0.65 sadness 0.4}
  fall out with a friend: {is: quarrel between friends, say: fall out with <someone>; have falling out; argue|fight|quarrel with <friend>; argument|row with <friend>}
  friend is cross with me: {is: quarrel between friends, feel: -0.45 sadness 0.55 fear 0.3 anger 0.2, say: <friend> be mad|angry at|with me; <friend> not speak to me; hold grudge against me}
  be caught between friends: {is: quarrel between friends, feel: -0.4 sadness 0.35 fear 0.3 anger 0.3, say: caught in middle; make me choose|pick sides; force me to take sides}
  be pressured by friends: {is: giving way, feel: -0.3 fear 0.35 submission 0.6, say: peer pressure; friends pressure me; go along with crowd; just to fit in}
  be outshone by friends: {is: letdown, feel: -0.4 sadness 0.5 anger 0.25 envy 0.7, say: live in one's shadow; everyone else be getting married; everyone else have partner; get all attention}

  # Being left out
  being left out: {is: being rejected}
  not be invited: {is: being left out, say: not invite me; only one not invited; invite everyone but|except me; uninvite me; not get invitation|invite}
  friends meet without me: {is: being left out, was: be shut out by others, say: hang|go out without me; make plans without me; feel left out; leave me out; exclude me; not invite me; kick me out of group}
  birthday is forgotten: {is: being left out, say: forget my birthday; nobody remember my birthday; nobody wish me happy birthday}
  nobody comes to my party: {is: being left out, say: nobody come to my party|birthday; no one come to my party|birthday; nobody show|turn up}
  be picked last: {is: being left out, say: pick|choose me last; last to be picked|chosen; nobody want me on team}
  be unfriended: {is: being left out, say: unfriend|unfollow me; <friend> block me; kick|remove me from group chat}
  be replaced as a friend: {is: being left out, feel: -0.55 sadness 0.7 anger 0.3 envy 0.4, say: <friend> replace|drop me; have new best friend; always second choice; not have time for me}
  be the odd one out: {is: being left out, feel: -0.45 sadness 0.6 fear 0.2, say: third wheel; odd one out; not fit in; feel like outsider|outcast; feel out of place}
  be shunned by the group: {is: being left out, say: shun|ostracise|ostracize me; nobody talk|speak to me; nobody sit with me; treat me like outcast}

  # Losing friends
  friendship fades: {is: parting}
  friend moves away: {is: friendship fades, say: <friend> move away|abroad|overseas; <friend> move to another city|country|state; <friend> leave town|country; <friend> change schools}
  say goodbye to friends: {is: friendship fades, say: say goodbye to <friend>; leave my friends behind; farewell party|dinner; last day|night together; hug goodbye}
  drift apart: {is: friendship fades, say: drift|grow apart; lose touch|contact with <someone>; not talk anymore; become strangers; go separate ways}
  friendship ends: {is: friendship fades, feel: -0.6 sadness 0.8 anger 0.25, say: friendship end; end of friendship; no longer friends; not friends anymore; <ruining verb> friendship; lose friendship}
  miss a friend: {is: friendship fades, feel: -0.45 sadness 0.7 sentimentality 0.4, say: miss my <friend>; miss hanging out; miss our talks|chats|conversations; not same without you}
  friend is in trouble: {is: suffering of others, say: see my <friend> cry|suffer|struggle; <friend> go through hard|tough|rough time; <friend> call me crying; <friend> in tears}
  drop a bad friend: {is: trouble over, feel: 0.3 joy 0.35 disgust 0.25 optimism 0.3, say: cut off|out toxic friend|people; drop fake friends; walk away from toxic friendship}
  wronging a friend: {is: own wrongdoing}
  fail a friend: {is: wronging a friend, say: let my <friend> down; i forget <friend> birthday; i neglect my friends; should have been there for <someone>}
  betray a friend: {is: wronging a friend, say: i betray <friend>; i lie to <friend>; i let secret slip; i break my promise}

  # Visits, favours and borrowed things
  friend steals from me: {is: false friendship, feel: -0.75 anger 0.8 disgust 0.5 sadness 0.45, say: <friend> steal from me; <friend> steal my <money>; <friend> <cheating verb> me}
  friend refuses a favour: {is: letdown, feel: -0.5 anger 0.55 sadness 0.5, say: <friend> refuse to help; <friend> refuse to lend; too busy for me; none of my friends help}
  friendship is one-sided: {is: letdown, feel: -0.5 sadness 0.6 anger 0.4, say: one sided friendship; always have to text|call first; only one making effort; never ask how i be}
  friend posts about me: {is: false friendship, feel: -0.6 anger 0.7 shame 0.4, say: post my photo|picture without asking|permission; post embarrassing photo|video of me; screenshot my messages}
  friend is in danger: {is: peril, feel: -0.6 fear 0.8 sadness 0.3, say: <friend> have accident; <friend> get hurt|injured; <friend> nearly|almost drown; <friend> not make it home}
  friend speaks well of me: {is: being loved, feel: 0.7 joy 0.7 trust 0.55, say: call me one's best friend; say nice things about me; speak highly of me; say i be good friend}
  friend thinks of me: {is: being loved, feel: 0.6 joy 0.65 trust 0.4 love 0.4, say: saw this and thought of you|me; remember little things; go out of one's way for me}

  # Company and the want of it
  reminisce with friends: {is: time with friends, feel: 0.5 joy 0.55 sadness 0.15 sentimentality 0.8}
  everyone comes to my party: {is: being loved, feel: 0.7 joy 0.8 trust 0.3 surprise 0.2}
  be given a send-off: {is: being loved, feel: 0.55 joy 0.6 sadness 0.3 trust 0.3 sentimentality 0.5}
  see a friend's hard work pay off: {is: good fortune, feel: 0.7 joy 0.75 trust 0.3 pride 0.6}
  friend pays me back: {is: keeping faith, feel: 0.45 trust 0.6 joy 0.3}
  have no friends nearby: {is: being alone}
  walk into a room of strangers: {is: ordeal ahead}
  begrudge a friend's luck: {is: letdown, feel: -0.4 sadness 0.4 anger 0.3 envy 0.8}
