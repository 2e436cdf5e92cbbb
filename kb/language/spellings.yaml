# Non-standard spellings with their standard reading, and modern words that must not be corrected.
source: model-written
spellings:
  # Abbreviations
  lol: laughing out loud
  lols: laughing out loud
  lolz: laughing out loud
  lolol: laughing out loud
  lololol: laughing out loud
  lul: laughing out loud
  lulz: laughing out loud
  lawl: laughing out loud
  lel: laughing out loud
  lolll: laughing out loud
  lmao: laughing my ass off
  lmaoo: laughing my ass off
  lmaooo: laughing my ass off
  lmfao: laughing my ass off
  lmfaoo: laughing my ass off
  lmfaooo: laughing my ass off
  lmbo: laughing my ass off
  lmaof: laughing my ass off
  rofl: rolling on the floor laughing
  rotfl: rolling on the floor laughing
  roflmao: rolling on the floor laughing
  rotflmao: rolling on the floor laughing
  ctfu: cracking up
  ijbol: i'm just laughing
  omg: oh my god
  omgg: oh my god
  omggg: oh my god
  ohmygod: oh my god
  omigod: oh my god
  ohmigod: oh my god
  omgod: oh my god
  zomg: oh my god
  omd: oh my god
  omfg: oh my fucking god
  omgosh: oh my gosh
  ohmygosh: oh my gosh
  omigosh: oh my gosh
  oml: oh my lord
  smh: shaking my head
  smdh: shaking my head
  smfh: shaking my head
  smmfh: shaking my head
  wtf: what the fuck
  wtff: what the fuck
  wtaf: what the fuck
  dafuq: what the fuck
  dafuck: what the fuck
  tafuq: what the fuck
  wth: what the hell
  tf: the fuck
  ffs: for fuck's sake
  fml: fuck my life
  jfc: jesus fucking christ
  stfu: shut the fuck up
  gtfo: get the fuck out
  gtfoh: get the fuck out
  foh: fuck outta here
  gfy: go fuck yourself
  fku: fuck you
  fuckyou: fuck you
  fuku: fuck you
  foff: fuck off
  fuckoff: fuck off
  kys: kill yourself
  sonofabitch: son of a bitch
  sumbitch: son of a bitch
  af: as fuck
  asf: as fuck
  bs: bullshit
  mf: motherfucker
  mfer: motherfucker
  mofo: motherfucker
  muthafucka: motherfucker
  mothafucka: motherfucker
  motherfucka: motherfucker
  mfs: motherfuckers
  mfers: motherfuckers
  mofos: motherfuckers
  lfg: let's fucking go
  idk: i don't know
  idek: i don't know
  dunno: i don't know
  iono: i don't know
  idunno: i don't know
  idc: i don't care
  idec: i don't care
  idgaf: i don't give a fuck
  idgf: i don't give a fuck
  dgaf: don't give a fuck
  idfk: i don't fucking know
  idr: i don't remember
  idts: i don't think so
  ikr: i know right
  ik: i know
  yk: you know
  yknow: you know
  y'know: you know
  iykyk: if you know you know
  istg: i swear to god
  stg: swear to god
  tbh: to be honest
  tbqh: to be honest
  tbfh: to be honest
  tbf: to be fair
  ngl: not going to lie
  imo: in my opinion
  imho: in my opinion
  ime: in my experience
  iirc: if i recall correctly
  afaik: as far as i know
  afaict: as far as i can tell
  fwiw: for what it's worth
  fyi: for your information
  btw: by the way
  btws: by the way
  otoh: on the other hand
  icymi: in case you missed it
  irl: in real life
  rn: right now
  fr: for real
  frfr: for real
  forreal: for real
  jk: just kidding
  j/k: just kidding
  jks: just kidding
  jsyk: just so you know
  jussayin: just saying
  nvm: never mind
  nvmd: never mind
  nevermind: never mind
  np: no problem
  nbd: no big deal
  yw: you're welcome
  ty: thank you
  thanku: thank you
  thankyou: thank you
  thnku: thank you
  tq: thank you
  tysm: thank you so much
  tyvm: thank you very much
  thx: thanks
  thnx: thanks
  thanx: thanks
  thks: thanks
  thnks: thanks
  tnx: thanks
  thanxx: thanks
  fanks: thanks
  thankss: thanks
  thxs: thanks
  kthx: okay thanks
  tgif: thank god it's friday
  ily: i love you
  ilu: i love you
  iloveyou: i love you
  iloveu: i love you
  ilysm: i love you so much
  loveyou: love you
  loveu: love you
  luvu: love you
  luvya: love you
  lysm: love you
  imy: i miss you
  imissyou: i miss you
  imysm: i miss you so much
  xoxo: hugs and kisses
  xoxoxo: hugs and kisses
  xox: hugs and kisses
  hbd: happy birthday
  happybirthday: happy birthday
  hny: happy new year
  gl: good luck
  goodluck: good luck
  glhf: good luck have fun
  gg: good game
  ggs: good game
  ggwp: good game
  gj: good job
  gn: good night
  gnight: good night
  g'night: good night
  gnite: good night
  g'day: good day
  gday: good day
  brb: be right back
  bbl: be back later
  gtg: got to go
  g2g: got to go
  ttyl: talk to you later
  cya: see you
  cu: see you
  seeya: see you
  omw: on my way
  lmk: let me know
  hmu: hit me up
  hbu: how about you
  wbu: what about you
  wyd: what are you doing
  wya: where are you
  wdym: what do you mean
  wym: what do you mean
  asap: as soon as possible
  aka: also known as
  afk: away from keyboard
  tmi: too much information
  tldr: in short
  nsfw: not safe for work
  ymmv: your mileage may vary
  ftfy: fixed that for you
  ftw: for the win
  fomo: fear of missing out
  yolo: you only live once
  tfw: that feeling when
  mfw: my face when
  mrw: my reaction when
  aita: am i the asshole
  nta: not the asshole
  yta: you're the asshole
  tifu: today i fucked up
  dae: does anyone else
  pov: point of view
  tbt: throwback thursday
  ootd: outfit of the day
  qotd: quote of the day
  tba: to be announced
  tbd: to be decided
  wfh: working from home
  outta: out of
  outa: out of
  bff: best friend
  bestie: best friend
  bestfriend: best friend
  bezzie: best friend
  bestfren: best friend
  bffs: best friends
  besties: best friends
  bestfriends: best friends
  bf: boyfriend
  boyf: boyfriend
  gf: girlfriend
  bfs: boyfriends
  gfs: girlfriends
  dm: direct message
  dms: direct messages
  rt: retweet
  rts: retweets
  fb: facebook
  ig: instagram
  insta: instagram
  yt: youtube
  s/o: shout out
  noone: no one
  no1: no one
  some1: someone
  sum1: someone
  sumone: someone
  any1: anyone
  ne1: anyone
  every1: everyone
  evry1: everyone
  evryone: everyone
  errbody: everyone
  erybody: everyone
  smth: something
  sth: something
  smthg: something
  smthn: something
  sumthin: something
  sumthing: something
  sumthn: something
  somethin: something
  somthing: something
  sumn: something
  sumfin: something
  summat: something
  sumpin: something
  sumbody: somebody
  sombody: somebody
  w/: with
  wiv: with
  wif: with
  w/o: without
  wout: without
  withou: without
  bc: because
  b/c: because
  bcs: because
  bcz: because
  bcoz: because
  bcos: because
  bcuz: because
  bcause: because
  becuz: because
  becoz: because
  becos: because
  cuz: because
  coz: because
  cos: because
  cus: because
  cuzz: because
  cz: because
  "'cause": because
  "'cos": because
  ofc: of course
  ofcourse: of course
  oic: oh i see
  orly: oh really
  bffr: be for real
  icl: i can't lie
  pmo: pisses me off
  2long: too long
  noway: no way
  oomf: one of my followers
  g.o.a.t: greatest of all time
  r.i.p: rest in peace
  r.i.p.: rest in peace
  w/e: whatever
  whatevs: whatever
  whatev: whatever
  watever: whatever
  wateva: whatever
  whateva: whatever
  whtvr: whatever
  # Letters, digits and dropped vowels
  u: you
  yu: you
  ya: you
  yuh: you
  yoo: you
  chu: you
  yhu: you
  youu: you
  uu: you
  ur: your
  yur: your
  yer: your
  yor: your
  youre: you're
  u're: you're
  ure: you're
  yu're: you're
  you'r: you're
  urs: yours
  urself: yourself
  urselves: yourself
  yaself: yourself
  yerself: yourself
  r: are
  n: and
  nd: and
  "'n": and
  "'n'": and
  annd: and
  da: the
  tha: the
  teh: the
  hte: the
  b: be
  k: okay
  kk: okay
  okk: okay
  oki: okay
  okie: okay
  okey: okay
  okies: okay
  mkay: okay
  mmkay: okay
  okayy: okay
  okai: okay
  gr8: great
  grt: great
  gr8t: great
  l8: late
  l8r: later
  l8er: later
  laters: later
  lata: later
  m8: mate
  w8: wait
  w8ing: waiting
  h8: hate
  h8r: hater
  h8er: hater
  h8rs: haters
  h8ers: haters
  haterz: haters
  str8: straight
  sk8: skate
  b4: before
  befor: before
  bfore: before
  4ever: forever
  4eva: forever
  4evr: forever
  foreva: forever
  4u: for you
  4me: for me
  4get: forget
  4got: forgot
  4give: forgive
  4ward: forward
  fwd: forward
  2day: today
  tday: today
  2dy: today
  2night: tonight
  2nite: tonight
  tonite: tonight
  tnite: tonight
  tonyt: tonight
  2morrow: tomorrow
  2moro: tomorrow
  2mrw: tomorrow
  2morow: tomorrow
  2mro: tomorrow
  tmrw: tomorrow
  tmr: tomorrow
  tmw: tomorrow
  tomoz: tomorrow
  tomo: tomorrow
  tomorow: tomorrow
  tommorow: tomorrow
  tommorrow: tomorrow
  tomoro: tomorrow
  tmrrw: tomorrow
  2gether: together
  2getha: together
  togetha: together
  2much: too much
  in2: into
  2u: to you
  yday: yesterday
  ystrdy: yesterday
  yest: yesterday
  pls: please
  plz: please
  plss: please
  plzz: please
  pleez: please
  plez: please
  pleaze: please
  pwease: please
  plis: please
  ppl: people
  pple: people
  peeps: people
  peeple: people
  poeple: people
  peopel: people
  pplz: people
  abt: about
  bout: about
  "'bout": about
  abou: about
  arnd: around
  actly: actually
  agn: again
  agen: again
  anythin: anything
  anythng: anything
  nething: anything
  anyting: anything
  anyways: anyway
  neway: anyway
  anywho: anyway
  anyhoo: anyway
  bae: babe
  bby: babe
  bbe: babe
  bbz: babe
  bb: baby
  bbyy: baby
  bebe: baby
  bck: back
  bak: back
  badd: bad
  bn: been
  btwn: between
  b/w: between
  betw: between
  bt: but
  bhut: but
  cn: can
  chk: check
  cme: come
  cmon: come on
  c'mon: come on
  comeon: come on
  cld: could
  cud: could
  cldnt: couldn't
  cudnt: couldn't
  shld: should
  shud: should
  shd: should
  shldnt: shouldn't
  shudnt: shouldn't
  wld: would
  wud: would
  wldnt: wouldn't
  wudnt: wouldn't
  dne: done
  enuf: enough
  enuff: enough
  nuff: enough
  enof: enough
  evry: every
  evri: every
  evrybody: everybody
  everbody: everybody
  evrything: everything
  everythin: everything
  evrythng: everything
  everthing: everything
  errything: everything
  evr: ever
  nvr: never
  neva: never
  nevr: never
  nevah: never
  fer: for
  fo: for
  frm: from
  frnd: friend
  fren: friend
  frend: friend
  freind: friend
  fwend: friend
  frnds: friends
  frens: friends
  frends: friends
  freinds: friends
  friendz: friends
  fk: fuck
  fck: fuck
  fuk: fuck
  fuq: fuck
  fcuk: fuck
  fvck: fuck
  fuxk: fuck
  fak: fuck
  fack: fuck
  fock: fuck
  feck: fuck
  fuc: fuck
  phuck: fuck
  fuckk: fuck
  fkn: fucking
  fking: fucking
  fkin: fucking
  fckn: fucking
  fcking: fucking
  fckin: fucking
  fuckin: fucking
  fucken: fucking
  fuckn: fucking
  fukin: fucking
  fuking: fucking
  fukn: fucking
  fookin: fucking
  fooking: fucking
  feckin: fucking
  fecking: fucking
  fucing: fucking
  fcuking: fucking
  effing: fucking
  effin: fucking
  fken: fucking
  fked: fucked
  fcked: fucked
  fuked: fucked
  fukd: fucked
  fckd: fucked
  fuckd: fucked
  effed: fucked
  fker: fucker
  fcker: fucker
  fucka: fucker
  fcks: fucks
  fuks: fucks
  sht: shit
  shyt: shit
  shiz: shit
  shiit: shit
  shitt: shit
  shiet: shit
  sheeit: shit
  btch: bitch
  biatch: bitch
  biotch: bitch
  bish: bitch
  beyotch: bitch
  betch: bitch
  bitchez: bitches
  bishes: bitches
  btches: bitches
  dayum: damn
  daym: damn
  damm: damn
  dayumm: damn
  dmn: damn
  damnn: damn
  dammit: damn it
  damnit: damn it
  dangit: damn it
  goddam: goddamn
  gotdamn: goddamn
  gawddamn: goddamn
  goddammit: goddamn it
  goddamnit: goddamn it
  gud: good
  gd: good
  guud: good
  gt: got
  hv: have
  hav: have
  hve: have
  hvng: having
  havin: having
  haveing: having
  hlp: help
  halp: help
  hme: home
  hw: homework
  hmwk: homework
  hr: hour
  hrs: hours
  hse: house
  jst: just
  jus: just
  juz: just
  juss: just
  jsut: just
  kno: know
  knw: know
  knwo: know
  lyk: like
  lyke: like
  liek: like
  lik: like
  lil: little
  li'l: little
  lttle: little
  luv: love
  lurve: love
  luvv: love
  lub: love
  wuv: love
  lve: love
  loove: love
  lovee: love
  luvd: loved
  luved: loved
  luvs: loves
  lovin: loving
  luvin: loving
  luving: loving
  luvly: lovely
  luvely: lovely
  lovley: lovely
  mke: make
  mny: many
  mayb: maybe
  mabye: maybe
  mebbe: maybe
  mybe: maybe
  msg: message
  mssg: message
  msgs: messages
  mins: minutes
  mth: month
  mnth: month
  mths: months
  mnths: months
  mornin: morning
  mrng: morning
  mch: much
  meself: myself
  maself: myself
  myslf: myself
  nxt: next
  nite: night
  nyt: night
  nght: night
  nites: nights
  nothin: nothing
  nuthin: nothing
  nuthing: nothing
  nuffin: nothing
  nuffink: nothing
  nthn: nothing
  nthng: nothing
  nowt: nothing
  nmbr: number
  onli: only
  onlyy: only
  othr: other
  otha: other
  prty: pretty
  purty: pretty
  purdy: pretty
  pritty: pretty
  prob: probably
  prolly: probably
  probs: probably
  probly: probably
  prbly: probably
  probz: probably
  probaly: probably
  propably: probably
  rly: really
  rlly: really
  reli: really
  realy: really
  rele: really
  rilly: really
  reely: really
  reallly: really
  reallyy: really
  rght: right
  ryt: right
  sed: said
  sez: says
  skool: school
  schl: school
  skewl: school
  secs: seconds
  srs: serious
  srsly: seriously
  srly: seriously
  seriosly: seriously
  sersiously: seriously
  sme: some
  sumtimes: sometimes
  somtimes: sometimes
  sry: sorry
  srry: sorry
  soz: sorry
  sowwy: sorry
  sori: sorry
  sorri: sorry
  sory: sorry
  sorryy: sorry
  spk: speak
  stil: still
  stoopid: stupid
  stupd: stupid
  stpd: stupid
  stuped: stupid
  tlk: talk
  txt: text
  txts: texts
  txting: texting
  textin: texting
  txted: texted
  dat: that
  tht: that
  taht: that
  thats: that's
  dats: that's
  thts: that's
  thas: that's
  thatz: that's
  dem: them
  "'em": them
  em: them
  thm: them
  thn: then
  dere: there
  ther: there
  dese: these
  deez: these
  dey: they
  thang: thing
  thng: thing
  thangs: things
  thngs: things
  thingz: things
  thnk: think
  dis: this
  ths: this
  thiss: this
  tihs: this
  thos: those
  tho: though
  tho': though
  thoo: though
  altho: although
  thru: through
  thro: through
  thrugh: through
  thruout: throughout
  thght: thought
  thougt: thought
  til: until
  "'til": until
  untill: until
  "'till": until
  vry: very
  verry: very
  vewy: very
  veryy: very
  wnt: want
  wuz: was
  wus: was
  waz: was
  wk: week
  wks: weeks
  wknd: weekend
  wkend: weekend
  wkd: weekend
  wknds: weekend
  wat: what
  wut: what
  wot: what
  wht: what
  whut: what
  waht: what
  wha: what
  whaat: what
  whatt: what
  whats: what's
  wats: what's
  wots: what's
  wuts: what's
  whts: what's
  wassup: what's up
  whassup: what's up
  wazzup: what's up
  whatsup: what's up
  wussup: what's up
  wsp: what's up
  sup: what's up
  wen: when
  whn: when
  wehn: when
  whr: where
  wher: where
  wich: which
  whcih: which
  whyy: why
  wai: why
  wll: will
  wrk: work
  werk: work
  wrkng: working
  workin: working
  wrld: world
  yr: year
  yrs: years
  yearz: years
  yess: yes
  yesh: yes
  yus: yes
  yass: yes
  yaas: yes
  yaaas: yes
  yasss: yes
  yis: yes
  yesss: yes
  yea: yeah
  yeh: yeah
  yah: yeah
  yeahh: yeah
  yeaa: yeah
  yh: yeah
  yeap: yeah
  noo: no
  nooo: no
  naw: no
  kewl: cool
  kool: cool
  kyoot: cute
  cuute: cute
  cray: crazy
  craycray: crazy
  krazy: crazy
  crzy: crazy
  ez: easy
  dood: dude
  dewd: dude
  duude: dude
  gurl: girl
  grl: girl
  gyal: girl
  gurls: girls
  girlz: girls
  boi: boy
  bwoy: boy
  bois: boys
  boyz: boys
  guyz: guys
  gawd: god
  lawd: lord
  jeezus: jesus
  jebus: jesus
  helo: hello
  hullo: hello
  hellooo: hello
  ello: hello
  "'ello": hello
  henlo: hello
  hii: hi
  hai: hi
  hiya: hi
  heyy: hey
  heya: hey
  heyo: hey
  byee: bye
  buhbye: bye
  aight: alright
  ight: alright
  alrite: alright
  alrighty: alright
  aite: alright
  iight: alright
  orite: alright
  munny: money
  fone: phone
  foto: photo
  fotos: photos
  partay: party
  sux: sucks
  suxx: sucks
  suckz: sucks
  rox: rocks
  skillz: skills
  thicc: thick
  smol: small
  happi: happy
  hapy: happy
  happpy: happy
  happyy: happy
  awsome: awesome
  awsum: awesome
  awesum: awesome
  awesom: awesome
  awsm: awesome
  amazin: amazing
  amazeballs: amazing
  amazng: amazing
  amaizing: amazing
  wikkid: wicked
  tru: true
  shur: sure
  fosho: for sure
  fasho: for sure
  moar: more
  noice: nice
  nicee: nice
  mah: my
  muh: my
  myy: my
  iz: is
  itt: it
  hrd: hard
  tuff: tough
  laff: laugh
  larf: laugh
  lite: light
  frst: first
  dollaz: dollars
  stuf: stuff
  welcom: welcome
  wlcm: welcome
  congrats: congratulations
  congratz: congratulations
  gratz: congratulations
  grats: congratulations
  congrat: congratulations
  congratulation: congratulations
  congradulations: congratulations
  # Dropped apostrophes
  im: i'm
  ive: i've
  dont: don't
  dnt: don't
  do'nt: don't
  dn't: don't
  doesnt: doesn't
  dosent: doesn't
  dosnt: doesn't
  doesent: doesn't
  dsnt: doesn't
  dosen't: doesn't
  dosn't: doesn't
  does'nt: doesn't
  didnt: didn't
  ddnt: didn't
  did'nt: didn't
  didint: didn't
  cant: can't
  cnt: can't
  ca'nt: can't
  wont: won't
  isnt: isn't
  is'nt: isn't
  arent: aren't
  arnt: aren't
  wasnt: wasn't
  wasent: wasn't
  was'nt: wasn't
  werent: weren't
  hasnt: hasn't
  havent: haven't
  havnt: haven't
  hvnt: haven't
  havn't: haven't
  hadnt: hadn't
  couldnt: couldn't
  could'nt: couldn't
  wouldnt: wouldn't
  would'nt: wouldn't
  shouldnt: shouldn't
  mustnt: mustn't
  neednt: needn't
  aint: ain't
  youve: you've
  u've: you've
  uve: you've
  youll: you'll
  u'll: you'll
  youd: you'd
  u'd: you'd
  hes: he's
  shes: she's
  hed: he'd
  theyre: they're
  they'r: they're
  theyve: they've
  theyll: they'll
  theyd: they'd
  weve: we've
  itll: it'll
  itd: it'd
  thatll: that'll
  thatd: that'd
  theres: there's
  therell: there'll
  heres: here's
  wheres: where's
  whos: who's
  whod: who'd
  whove: who've
  hows: how's
  howd: how'd
  whatre: what're
  whatd: what'd
  whens: when's
  wouldve: would've
  couldve: could've
  shouldve: should've
  mightve: might've
  mustve: must've
  everyones: everyone's
  someones: someone's
  everybodys: everybody's
  nobodys: nobody's
  everythings: everything's
  oclock: o'clock
  maam: ma'am
  yall: you all
  y'all: you all
  ya'll: you all
  yous: you all
  youse: you all
  yinz: you all
  # Misspelt negations, each of which would turn a complaint into praise
  don'y: don't
  donn't: don't
  dont't: don't
  do'not: don't
  don'tt: don't
  doesn: doesn't
  doen't: doesn't
  doent: doesn't
  does't: doesn't
  doesnt't: doesn't
  doens't: doesn't
  doensn't: doesn't
  doesen't: doesn't
  doesnot: doesn't
  didn: didn't
  dind't: didn't
  dindt: didn't
  did't: didn't
  din't: didn't
  didnt't: didn't
  didin't: didn't
  didn'y: didn't
  didnot: didn't
  diddn't: didn't
  diden't: didn't
  dident: didn't
  isn: isn't
  is't: isn't
  isnt't: isn't
  isen't: isn't
  isent: isn't
  isnot: isn't
  wasn: wasn't
  was't: wasn't
  wasen't: wasn't
  wasnt't: wasn't
  wasnot: wasn't
  weren: weren't
  wern't: weren't
  wernt: weren't
  were't: weren't
  were'nt: weren't
  aren: aren't
  arn't: aren't
  are'nt: aren't
  are't: aren't
  cann't: can't
  cannt: can't
  cant't: can't
  can'nt: can't
  wo'nt: won't
  wont't: won't
  wonn't: won't
  wouldn: wouldn't
  would't: wouldn't
  woudn't: wouldn't
  woudnt: wouldn't
  wouldent: wouldn't
  woulnd't: wouldn't
  wouldnot: wouldn't
  couldn: couldn't
  could't: couldn't
  coudn't: couldn't
  coudnt: couldn't
  couldent: couldn't
  coulnd't: couldn't
  couldnot: couldn't
  shouldn: shouldn't
  should'nt: shouldn't
  should't: shouldn't
  shoudn't: shouldn't
  shoudnt: shouldn't
  have'nt: haven't
  have't: haven't
  hasn: hasn't
  has'nt: hasn't
  has't: hasn't
  hasent: hasn't
  hadn: hadn't
  had'nt: hadn't
  had't: hadn't
  # Run-together speech and dialect
  gonna: going to
  gunna: going to
  gona: going to
  gonn: going to
  gon: going to
  finna: going to
  fitna: going to
  goingto: going to
  wanna: want to
  wana: want to
  wanta: want to
  gotta: got to
  gota: got to
  hafta: have to
  hasta: has to
  oughta: ought to
  needa: need to
  tryna: trying to
  trynna: trying to
  boutta: about to
  bouta: about to
  sposta: supposed to
  useta: used to
  kinda: kind of
  kindof: kind of
  sorta: sort of
  lotta: lot of
  lotsa: lots of
  alot: a lot
  coupla: couple of
  cuppa: cup of tea
  helluva: hell of a
  lemme: let me
  lemmie: let me
  gimme: give me
  gimmie: give me
  woulda: would have
  wouldda: would have
  coulda: could have
  shoulda: should have
  musta: must have
  mighta: might have
  imma: i'm going to
  ima: i'm going to
  i'ma: i'm going to
  i'mma: i'm going to
  gotcha: got you
  gotchu: got you
  betcha: bet you
  getcha: get you
  dontcha: don't you
  doncha: don't you
  didntcha: didn't you
  whatcha: what are you
  watcha: what are you
  whatchu: what are you
  whaddya: what do you
  whaddaya: what do you
  didja: did you
  wouldja: would you
  d'you: do you
  d'ya: do you
  c'mere: come here
  innit: isn't it
  "'tis": it is
  "'twas": it was
  twas: it was
  s'pose: suppose
  spose: suppose
  scuse: excuse
  "'scuse": excuse
  "'cept": except
  "'im": him
  cannae: cannot
  dinnae: don't
  didnae: didn't
  owt: anything
  fella: fellow
  feller: fellow
  fellas: fellows
  ol': old
  ol: old
  bro: brother
  broo: brother
  brah: brother
  bruv: brother
  bruvva: brother
  brotha: brother
  bruddah: brother
  bredren: brother
  bros: brothers
  brothas: brothers
  sis: sister
  sista: sister
  sistah: sister
  mutha: mother
  motha: mother
  muva: mother
  betta: better
  bettah: better
  gangsta: gangster
  playa: player
  killa: killer
  sucka: sucker
  ovr: over
  anotha: another
  whoeva: whoever
  aftr: after
  afta: after
  atleast: at least
  aswell: as well
  infact: in fact
  infront: in front
  incase: in case
  inspite: in spite
  eachother: each other
  everytime: every time
  eventhough: even though
  allof: all of
  abit: a bit
  alittle: a little
  afew: a few
  atall: at all
  highschool: high school
  icecream: ice cream
  neveragain: never again
  somuch: so much
  toobad: too bad
  ohwell: oh well
  ohno: oh no
  ohnoes: oh no
  shutup: shut up
  shaddup: shut up
  shuddup: shut up
  allright: all right
  upto: up to
  moreso: more so
  cantwait: can't wait
  # Dropped g
  goin: going
  gng: going
  doin: doing
  bein: being
  gettin: getting
  gettn: getting
  geting: getting
  comin: coming
  comming: coming
  lookin: looking
  talkin: talking
  walkin: walking
  thinkin: thinking
  thinkn: thinking
  tryin: trying
  tring: trying
  sayin: saying
  playin: playing
  feelin: feeling
  feelng: feeling
  makin: making
  makeing: making
  takin: taking
  takeing: taking
  livin: living
  givin: giving
  leavin: leaving
  watchin: watching
  waitin: waiting
  sittin: sitting
  standin: standing
  runnin: running
  runing: running
  sleepin: sleeping
  eatin: eating
  drinkin: drinking
  cookin: cooking
  drivin: driving
  ridin: riding
  flyin: flying
  cryin: crying
  dyin: dying
  lyin: lying
  laughin: laughing
  laffin: laughing
  smilin: smiling
  singin: singing
  dancin: dancing
  chillin: chilling
  chillen: chilling
  hangin: hanging
  kickin: kicking
  killin: killing
  kiddin: kidding
  jokin: joking
  missin: missing
  kissin: kissing
  hatin: hating
  hopin: hoping
  wishin: wishing
  prayin: praying
  dreamin: dreaming
  screamin: screaming
  yellin: yelling
  tellin: telling
  askin: asking
  callin: calling
  fallin: falling
  rollin: rolling
  rockin: rocking
  smokin: smoking
  trippin: tripping
  freakin: freaking
  freakn: freaking
  frickin: freaking
  fricking: freaking
  friggin: freaking
  frigging: freaking
  freaken: freaking
  fricken: freaking
  flippin: flipping
  bloomin: blooming
  stinkin: stinking
  darlin: darling
  dahling: darling
  evenin: evening
  listenin: listening
  readin: reading
  writin: writing
  writting: writing
  studyin: studying
  learnin: learning
  shoppin: shopping
  stoppin: stopping
  startin: starting
  turnin: turning
  burnin: burning
  hurtin: hurting
  achin: aching
  breakin: breaking
  shakin: shaking
  wakin: waking
  movin: moving
  losin: losing
  loosing: losing
  winnin: winning
  fightin: fighting
  hittin: hitting
  shootin: shooting
  cheatin: cheating
  stealin: stealing
  messin: messing
  pissin: pissing
  shittin: shitting
  bitchin: bitching
  suckin: sucking
  actin: acting
  puttin: putting
  lettin: letting
  keepin: keeping
  holdin: holding
  bringin: bringing
  buyin: buying
  payin: paying
  sellin: selling
  spendin: spending
  sendin: sending
  showin: showing
  knowin: knowing
  growin: growing
  blowin: blowing
  throwin: throwing
  rainin: raining
  snowin: snowing
  freezin: freezing
  sweatin: sweating
  starvin: starving
  borin: boring
  annoyin: annoying
  happenin: happening
  wonderin: wondering
  worryin: worrying
  stressin: stressing
  strugglin: struggling
  seein: seeing
  hearin: hearing
  speakin: speaking
  stayin: staying
  layin: laying
  wearin: wearing
  usin: using
  useing: using
  wantin: wanting
  needin: needing
  headin: heading
  helpin: helping
  pickin: picking
  pushin: pushing
  pullin: pulling
  jumpin: jumping
  poppin: popping
  droppin: dropping
  bangin: banging
  jammin: jamming
  vibin: vibing
  ballin: balling
  grindin: grinding
  hustlin: hustling
  swimmin: swimming
  fishin: fishing
  huntin: hunting
  cleanin: cleaning
  checkin: checking
  changin: changing
  chasin: chasing
  cruisin: cruising
  cuttin: cutting
  diggin: digging
  fixin: fixing
  foolin: fooling
  hidin: hiding
  likin: liking
  partyin: partying
  relaxin: relaxing
  shinin: shining
  slippin: slipping
  tweetin: tweeting
  wastin: wasting
  whinin: whining
  buzzin: buzzing
  fumin: fuming
  ragin: raging
  buggin: bugging
  creepin: creeping
  crackin: cracking
  beatin: beating
  beggin: begging
  bleedin: bleeding
  breathin: breathing
  countin: counting
  enjoyin: enjoying
  findin: finding
  followin: following
  passin: passing
  plannin: planning
  searchin: searching
  starin: staring
  wildin: wilding
  # Clippings
  bday: birthday
  b-day: birthday
  b'day: birthday
  bdy: birthday
  burfday: birthday
  birfday: birthday
  bdays: birthdays
  pic: picture
  piccy: picture
  pics: pictures
  pix: pictures
  fav: favorite
  fave: favorite
  fvrt: favorite
  favs: favorites
  faves: favorites
  vid: video
  vids: videos
  convo: conversation
  convos: conversations
  info: information
  def: definitely
  defo: definitely
  deffo: definitely
  deff: definitely
  defs: definitely
  totes: totally
  obvi: obviously
  obvs: obviously
  obv: obviously
  obviosly: obviously
  esp: especially
  litrally: literally
  literaly: literally
  litterally: literally
  adorbs: adorable
  gorg: gorgeous
  delish: delicious
  fab: fabulous
  brill: brilliant
  ridic: ridiculous
  redic: ridiculous
  jel: jealous
  jelous: jealous
  jealus: jealous
  awks: awkward
  awk: awkward
  akward: awkward
  emosh: emotional
  hilar: hilarious
  perf: perfect
  purrfect: perfect
  vacay: vacation
  vaca: vacation
  hols: holidays
  xmas: christmas
  x-mas: christmas
  crimbo: christmas
  chrimbo: christmas
  vday: valentine's day
  brekkie: breakfast
  brekky: breakfast
  bfast: breakfast
  sammich: sandwich
  sarnie: sandwich
  choc: chocolate
  choccy: chocolate
  veggies: vegetables
  bbq: barbecue
  cig: cigarette
  ciggy: cigarette
  ciggie: cigarette
  cigs: cigarettes
  ciggies: cigarettes
  hubby: husband
  hubbie: husband
  wifey: wife
  fam: family
  famalam: family
  cuzzo: cousin
  uni: university
  prof: professor
  appt: appointment
  dept: department
  govt: government
  gov't: government
  gvt: government
  prez: president
  potus: president
  mgmt: management
  mgr: manager
  mtg: meeting
  acct: account
  addy: address
  approx: approximately
  avg: average
  bldg: building
  biz: business
  celeb: celebrity
  celebs: celebrities
  eps: episodes
  ep: episode
  orig: original
  pkg: package
  prev: previous
  qty: quantity
  ques: question
  qn: question
  rcvd: received
  recd: received
  recs: recommendations
  rship: relationship
  r/ship: relationship
  sitch: situation
  sesh: session
  diff: different
  diffrence: difference
  meds: medication
  preggo: pregnant
  preggers: pregnant
  pjs: pajamas
  jammies: pajamas
  sunnies: sunglasses
  arvo: afternoon
  telly: television
  notif: notification
  notifs: notifications
  pfp: profile picture
  tix: tickets
  pressies: presents
  prezzies: presents
  doggo: dog
  dawg: dog
  doggie: dog
  doggos: dogs
  pupper: puppy
  puppers: puppies
  kitteh: cat
  hunny: honey
  hunni: honey
  bootiful: beautiful
  beaut: beautiful
  comfy: comfortable
  uncomfy: uncomfortable
  spendy: expensive
  exxy: expensive
  sussy: suspicious
  wrt: regarding
  vs: versus
  ect: etcetera
  tues: tuesday
  tue: tuesday
  weds: wednesday
  thurs: thursday
  thur: thursday
  thu: thursday
  fri: friday
  feb: february
  sept: september
  oct: october
  nov: november
  dec: december
  # Masked swearing
  f*ck: fuck
  f**k: fuck
  f***: fuck
  fu*k: fuck
  f*k: fuck
  fuc*: fuck
  "f#ck": fuck
  "f@ck": fuck
  f-ck: fuck
  f*cking: fucking
  f**king: fucking
  f***ing: fucking
  f*ckin: fucking
  f**kin: fucking
  f***in: fucking
  fu*king: fucking
  f*king: fucking
  f'ing: fucking
  f'n: fucking
  f-ing: fucking
  f***n: fucking
  f*cked: fucked
  f**ked: fucked
  f***ed: fucked
  fu*ked: fucked
  f'd: fucked
  f'ed: fucked
  f*cker: fucker
  f**ker: fucker
  f***er: fucker
  f*ckers: fuckers
  f**kers: fuckers
  f*cks: fucks
  f**ks: fucks
  motherf*cker: motherfucker
  motherf**ker: motherfucker
  motherf***er: motherfucker
  sh*t: shit
  s**t: shit
  s***: shit
  sh**: shit
  "sh!t": shit
  sh1t: shit
  "$hit": shit
  s*it: shit
  shi*: shit
  sh*tty: shitty
  s**tty: shitty
  "sh!tty": shitty
  bullsh*t: bullshit
  bulls**t: bullshit
  "bullsh!t": bullshit
  bullsht: bullshit
  bullshyt: bullshit
  b.s.: bullshit
  b*tch: bitch
  b**ch: bitch
  "b!tch": bitch
  b1tch: bitch
  bi*ch: bitch
  b****: bitch
  b*tches: bitches
  "b!tches": bitches
  a**: ass
  "a$$": ass
  "@ss": ass
  a*s: ass
  azz: ass
  a**hole: asshole
  "a$$hole": asshole
  assh*le: asshole
  a-hole: asshole
  ahole: asshole
  a*shole: asshole
  a**holes: assholes
  "a$$holes": assholes
  a-holes: assholes
  aholes: assholes
  d*mn: damn
  d**n: damn
  d*ck: dick
  d**k: dick
  "d!ck": dick
  c*nt: cunt
  c**t: cunt
  b*stard: bastard
  b**tard: bastard
  p*ss: piss
  p*ssed: pissed
  p**sed: pissed
  "p!ssed": pissed
  pissd: pissed
  cr*p: crap
  h*ll: hell
  tw*t: twat
  w*nker: wanker
  pr*ck: prick
  k*ll: kill
  k1ll: kill
  unalive: kill
  k*lled: killed
  unalived: killed
  r*pe: rape
  r*ped: raped
  s*x: sex
  seggs: sex
  p*rn: porn
  pr0n: porn
  su*cide: suicide
  n00b: noob
  # Misspellings
  absolutly: absolutely
  absoultely: absolutely
  absolutley: absolutely
  absolutey: absolutely
  absense: absence
  acceptible: acceptable
  accidently: accidentally
  accidentaly: accidentally
  accomodate: accommodate
  acommodate: accommodate
  accomodation: accommodation
  acheive: achieve
  acheived: achieved
  acheivement: achievement
  accross: across
  actualy: actually
  acutally: actually
  actully: actually
  adress: address
  affraid: afraid
  afriad: afraid
  agianst: against
  agressive: aggressive
  aggree: agree
  allmost: almost
  allready: already
  alredy: already
  allways: always
  alway: always
  alwys: always
  amature: amateur
  adn: and
  angery: angry
  angy: angry
  anoyed: annoyed
  annoied: annoyed
  anoying: annoying
  aniversary: anniversary
  anniversery: anniversary
  anwser: answer
  anxeity: anxiety
  anixety: anxiety
  anxous: anxious
  anxtious: anxious
  appologize: apologize
  apoligize: apologize
  appology: apology
  apalling: appalling
  appaling: appalling
  apalled: appalled
  apparantly: apparently
  aparently: apparently
  apparentely: apparently
  appearence: appearance
  apreciate: appreciate
  appriciate: appreciate
  appreicate: appreciate
  appriciated: appreciated
  apreciated: appreciated
  arguement: argument
  arogant: arrogant
  artical: article
  assasin: assassin
  athiest: atheist
  attrocious: atrocious
  attension: attention
  availible: available
  avaliable: available
  awfull: awful
  aweful: awful
  basicly: basically
  basicaly: basically
  beatiful: beautiful
  beutiful: beautiful
  beautifull: beautiful
  beautful: beautiful
  beauitful: beautiful
  becuase: because
  becasue: because
  beacuse: because
  becouse: because
  becaus: because
  becomming: becoming
  begining: beginning
  behaivor: behavior
  beleive: believe
  belive: believe
  beleve: believe
  beleived: believed
  belived: believed
  benifit: benefit
  bizzare: bizarre
  borred: bored
  breeth: breathe
  briliant: brilliant
  brillant: brilliant
  brocoli: broccoli
  buisness: business
  bussiness: business
  calender: calendar
  carefull: careful
  catagory: category
  cieling: ceiling
  cemetary: cemetery
  certian: certain
  charachter: character
  charater: character
  cheerfull: cheerful
  cheif: chief
  chooze: choose
  collegue: colleague
  comfertable: comfortable
  comfortible: comfortable
  confortable: comfortable
  committment: commitment
  commited: committed
  commitee: committee
  completly: completely
  completley: completely
  compleatly: completely
  condecending: condescending
  confuzed: confused
  confuzzled: confused
  concience: conscience
  concious: conscious
  consistant: consistent
  contraversial: controversial
  convinient: convenient
  convienient: convenient
  curteous: courteous
  critisize: criticize
  critisism: criticism
  curiousity: curiosity
  custumer: customer
  daugher: daughter
  daugther: daughter
  decieve: deceive
  decieved: deceived
  descision: decision
  desicion: decision
  definately: definitely
  definatly: definitely
  definetly: definitely
  definitly: definitely
  defintely: definitely
  definetely: definitely
  deffinately: definitely
  delicous: delicious
  delicius: delicious
  depresed: depressed
  deppressed: depressed
  depresing: depressing
  depresion: depression
  discribe: describe
  discription: description
  dispair: despair
  desparate: desperate
  dispicable: despicable
  dispise: despise
  distroy: destroy
  distroyed: destroyed
  devestated: devastated
  devestating: devastating
  develope: develop
  diffrent: different
  diferent: different
  dificult: difficult
  dilema: dilemma
  dinning: dining
  dissapear: disappear
  dissappear: disappear
  dissapeared: disappeared
  dissapoint: disappoint
  disapoint: disappoint
  dissapointed: disappointed
  disapointed: disappointed
  dissappointed: disappointed
  dissapointing: disappointing
  disapointing: disappointing
  dissappointing: disappointing
  dissapointment: disappointment
  disapointment: disappointment
  dissappointment: disappointment
  disater: disaster
  disasterous: disastrous
  dicipline: discipline
  desease: disease
  discusted: disgusted
  disgused: disgusted
  discusting: disgusting
  disguisting: disgusting
  digusting: disgusting
  disgustin: disgusting
  disrespectfull: disrespectful
  dieing: dying
  estatic: ecstatic
  extatic: ecstatic
  efficent: efficient
  eigth: eighth
  embarass: embarrass
  embarassed: embarrassed
  embarrased: embarrassed
  embaressed: embarrassed
  embarased: embarrassed
  embarassing: embarrassing
  embarrasing: embarrassing
  embarasing: embarrassing
  embarassment: embarrassment
  injoy: enjoy
  enjoied: enjoyed
  enviroment: environment
  equiptment: equipment
  especialy: especially
  expecially: especially
  exactally: exactly
  excatly: exactly
  exacly: exactly
  exagerate: exaggerate
  excelent: excellent
  excellant: excellent
  exellent: excellent
  exept: except
  exicted: excited
  excitd: excited
  xcited: excited
  excitment: excitement
  exiciting: exciting
  exciteing: exciting
  excercise: exercise
  exersize: exercise
  exausted: exhausted
  existance: existence
  expencive: expensive
  experiance: experience
  expirience: experience
  explaination: explanation
  extremly: extremely
  extreamly: extremely
  familar: familiar
  familly: family
  famly: family
  fantasic: fantastic
  fanastic: fantastic
  facinating: fascinating
  facist: fascist
  favorit: favorite
  favourit: favorite
  febuary: february
  finaly: finally
  finnaly: finally
  foriegn: foreign
  fourty: forty
  foward: forward
  freindly: friendly
  frendly: friendly
  frightend: frightened
  fustrated: frustrated
  frustated: frustrated
  frusterated: frustrated
  fustrating: frustrating
  frustating: frustrating
  fullfill: fulfill
  funneral: funeral
  funy: funny
  funni: funny
  furius: furious
  futher: further
  generaly: generally
  genious: genius
  glamourous: glamorous
  gorgous: gorgeous
  georgeous: gorgeous
  gorgeus: gorgeous
  goverment: government
  govenment: government
  grammer: grammar
  greatful: grateful
  gratefull: grateful
  graet: great
  greif: grief
  garantee: guarantee
  gaurantee: guarantee
  gaurd: guard
  geuss: guess
  gulity: guilty
  happend: happened
  hapened: happened
  happyness: happiness
  hapiness: happiness
  harrass: harass
  harrassed: harassed
  harrassment: harassment
  ahve: have
  headach: headache
  heared: heard
  heartbrokn: heartbroken
  heigth: height
  helpfull: helpful
  heros: heroes
  hillarious: hilarious
  hilarous: hilarious
  honeslty: honestly
  honstly: honestly
  hopefull: hopeful
  hopefuly: hopefully
  hopfully: hopefully
  horible: horrible
  horrable: horrible
  horrendus: horrendous
  humerous: humorous
  hungy: hungry
  hungery: hungry
  hygeine: hygiene
  hipocrite: hypocrite
  hypocrit: hypocrite
  hypocracy: hypocrisy
  hipocrisy: hypocrisy
  idot: idiot
  idoit: idiot
  ignorent: ignorant
  ignorence: ignorance
  imagin: imagine
  immediatly: immediately
  imediately: immediately
  importent: important
  imposible: impossible
  impresed: impressed
  incompetant: incompetent
  inconvienient: inconvenient
  incredable: incredible
  incredibley: incredibly
  independant: independent
  inteligent: intelligent
  intrested: interested
  intresting: interesting
  interresting: interesting
  intrest: interest
  interupt: interrupt
  irrelevent: irrelevant
  irresistable: irresistible
  iritated: irritated
  iritating: irritating
  jewlery: jewelry
  knowlege: knowledge
  knowledgable: knowledgeable
  laught: laughed
  liesure: leisure
  lenght: length
  libary: library
  lisence: license
  lonliness: loneliness
  lonelyness: loneliness
  lonley: lonely
  lonly: lonely
  loozer: loser
  luckly: luckily
  maintainance: maintenance
  marraige: marriage
  medicore: mediocre
  millenium: millennium
  miricle: miracle
  mischievious: mischievous
  miserible: miserable
  misrable: miserable
  mispell: misspell
  mountian: mountain
  naturaly: naturally
  nautious: nauseous
  nauseus: nauseous
  neccessary: necessary
  necesary: necessary
  neccesary: necessary
  nieghbor: neighbor
  nervious: nervous
  nervus: nervous
  neice: niece
  nitemare: nightmare
  ninty: ninety
  noticable: noticeable
  nusance: nuisance
  occassion: occasion
  ocassion: occasion
  occassionally: occasionally
  occured: occurred
  occurence: occurrence
  offencive: offensive
  oppinion: opinion
  oppurtunity: opportunity
  oportunity: opportunity
  outragous: outrageous
  overated: overrated
  overwelmed: overwhelmed
  payed: paid
  painfull: painful
  paniced: panicked
  panicing: panicking
  particulary: particularly
  pathethic: pathetic
  peacefull: peaceful
  perfet: perfect
  perfct: perfect
  performence: performance
  preformance: performance
  permanant: permanent
  persistant: persistent
  personaly: personally
  phenominal: phenomenal
  peice: piece
  plesant: pleasant
  pleasent: pleasant
  plesure: pleasure
  posion: poison
  politican: politician
  posession: possession
  posible: possible
  powerfull: powerful
  practicly: practically
  prefered: preferred
  predjudice: prejudice
  priviledge: privilege
  privelege: privilege
  problm: problem
  probelm: problem
  proffesional: professional
  profesional: professional
  promiss: promise
  pronounciation: pronunciation
  pyscho: psycho
  physco: psycho
  publically: publicly
  persue: pursue
  qaulity: quality
  rascist: racist
  relize: realize
  realzie: realize
  reciept: receipt
  recieve: receive
  recieved: received
  recomend: recommend
  reccomend: recommend
  reccommend: recommend
  recomended: recommended
  reccomended: recommended
  reccommended: recommended
  refered: referred
  regrett: regret
  relevent: relevant
  releif: relief
  releived: relieved
  religous: religious
  remeber: remember
  rember: remember
  repetative: repetitive
  resistence: resistance
  responsable: responsible
  restaraunt: restaurant
  resturant: restaurant
  restraunt: restaurant
  rythm: rhythm
  rediculous: ridiculous
  ridiculus: ridiculous
  ridiculos: ridiculous
  rediculus: ridiculous
  rediculously: ridiculously
  ruind: ruined
  sacrafice: sacrifice
  saftey: safety
  sandwhich: sandwich
  satisifed: satisfied
  scaird: scared
  skeered: scared
  scarey: scary
  schedual: schedule
  sence: sense
  sentance: sentence
  seperate: separate
  seperated: separated
  similiar: similar
  sinse: since
  sincerly: sincerely
  soilder: soldier
  speical: special
  speach: speech
  stomache: stomach
  stoped: stopped
  strenght: strength
  stresed: stressed
  stressfull: stressful
  suceed: succeed
  sucess: success
  succes: success
  succesful: successful
  successfull: successful
  sucessful: successful
  suposed: supposed
  supposably: supposedly
  surley: surely
  suprise: surprise
  surprize: surprise
  suprize: surprise
  suprised: surprised
  surprized: surprised
  suprized: surprised
  suprising: surprising
  suprisingly: surprisingly
  suspicous: suspicious
  terible: terrible
  terrable: terrible
  terriffic: terrific
  terified: terrified
  terrifed: terrified
  terrifing: terrifying
  thankfull: thankful
  thier: their
  therefor: therefore
  theif: thief
  theives: thieves
  throughly: thoroughly
  threatend: threatened
  tierd: tired
  tounge: tongue
  totaly: totally
  tradgedy: tragedy
  tryed: tried
  truely: truly
  twelth: twelfth
  unacceptible: unacceptable
  unbelieveable: unbelievable
  unbeleivable: unbelievable
  unbelivable: unbelievable
  uncomfertable: uncomfortable
  understnd: understand
  unfortunatly: unfortunately
  unfortunatley: unfortunately
  ungreatful: ungrateful
  unneccessary: unnecessary
  unecessary: unnecessary
  unproffesional: unprofessional
  usefull: useful
  usless: useless
  usualy: usually
  vaccum: vacuum
  valueable: valuable
  vegtable: vegetable
  vehical: vehicle
  viscious: vicious
  villian: villain
  wensday: wednesday
  wierd: weird
  werid: weird
  wether: whether
  whinning: whining
  wiht: with
  wonderfull: wonderful
  wunderful: wonderful
  worryed: worried
  wrose: worse
  worstest: worst
  woudl: would
  rong: wrong
  woah: whoa
  yikez: yikes
accepted:
  - haha, hahaha, hahah, ahaha, ahah, bahaha, bwahaha, mwahaha, muahaha, hehe, hehehe, heh, hah, hihi, hoho, teehee, jaja, jajaja, kek
  - yay, yey, woohoo, wahoo, woo, woot, whoo, whee, yippee, yeehaw, huzzah, booyah, meh, bleh, blah, blegh, ugh, urgh, argh, aargh
  - agh, gah, grr, grrr, ew, eww, ick, yuck, yuk, yum, nom, hmm, hm, hmmm, hmph, mhm, mm, mmm, uh, uhh, um, umm, erm, er, eh, huh, duh
  - doh, oof, ouch, ow, owie, oops, whoops, oopsie, welp, whelp, aw, aww, awww, ah, ahh, aha, ooh, ohh, oh, oy, oi, phew, whew, psst
  - pfft, pff, psh, shh, tsk, eek, yikes, yeesh, sheesh, jeez, geez, gosh, golly, wow, wowza, wowzers, whoa, nah, nope, yep, yup, yo
  - ayy, ay, bruh, mwah, muah, brr, zzz, ahem, boohoo, waah, uwu, owo, yowza, gulp
  - selfie, selfies, emoji, emojis, emoticon, meme, memes, gif, gifs, hashtag, hashtags, tweet, tweeted, retweet, retweeted, subtweet
  - unfollow, unfollowed, unfriend, unfriended, upvote, upvoted, upvotes, downvote, downvoted, downvotes, subreddit, redditor, repost
  - reposted, crosspost, blog, blogger, vlog, vlogger, podcast, podcaster, livestream, streamer, youtuber, tiktoker, influencer
  - clickbait, ragebait, paywall, spam, spammer, spammy, phishing, malware, ransomware, spyware, bloatware, app, apps, wifi, bluetooth
  - smartphone, smartwatch, touchscreen, earbuds, webcam, webinar, website, webpage, homepage, login, logout, signup, username, inbox
  - voicemail, screenshot, screenshots, autocorrect, autoplay, playlist, ebook, audiobook, download, upload, offline, online, chatbot
  - bot, bots, crypto, bitcoin, ethereum, blockchain, nft, deepfake, doxx, doxxed, doomscrolling, hotspot, firmware, plugin, backend
  - frontend, laggy, glitchy, usb, hdmi, gps, url, pdf, dvd, cgi, ai, api, cpu, gpu, ssd, oled, led, hd, ui, ux, vpn, ios, faq, diy
  - ceo, atm, suv, rv, tv, pc, dj, vip
  - reddit, twitter, facebook, instagram, snapchat, tiktok, youtube, whatsapp, tumblr, pinterest, linkedin, discord, twitch, skype
  - facetime, myspace, wikipedia, google, googled, googling, gmail, yahoo, bing, netflix, hulu, hbo, disney, pixar, spotify, itunes
  - iphone, ipad, ipod, imac, macbook, airpods, android, samsung, nokia, motorola, huawei, xiaomi, sony, lenovo, asus, acer, toshiba
  - nvidia, intel, microsoft, linux, ubuntu, firefox, xbox, playstation, nintendo, wii, kindle, alexa, siri, chatgpt, openai, roku
  - tivo, bose, fitbit, garmin, gopro, nikon, panasonic, logitech, verizon, comcast, vodafone, ebay, etsy, paypal, venmo, uber, lyft
  - airbnb, expedia, tripadvisor, yelp, doordash, deliveroo, grubhub, tinder, grindr, walmart, costco, tesco, asda, aldi, lidl
  - sainsbury, ikea, primark, starbucks, mcdonalds, kfc, wendys, nandos, chipotle, dunkin, pepsi, nutella, oreo, oreos, doritos
  - gatorade, nike, adidas, reebok, gucci, prada, zara, sephora, lego, barbie, tesla, toyota, honda, nissan, hyundai, subaru, mazda
  - audi, bmw, volvo, chevy, ferrari, porsche, ryanair, easyjet, amtrak, fedex, dhl, usps, marriott, hilton, hyatt, sheraton, dyson
  - keurig, roomba, photoshop, photoshopped, powerpoint, patreon, kickstarter, gofundme, imdb, espn, cnn, bbc, nbc, msnbc, nfl, nba
  - nhl, mlb, fifa, ufc, wwe, nascar, nasa, nhs, pokemon, minecraft, fortnite, roblox, zelda, skyrim, overwatch, tetris, jedi
  - hogwarts, avengers, batman, spiderman
  - covid, coronavirus, omicron, lockdown, lockdowns, vax, vaxxed, antivax, antivaxxer, ebola, zika, adhd, ptsd, ocd, ivf, mri, icu
  - chemo, rehab, detox, botox, xanax, adderall, ibuprofen, tylenol, advil, vape, vaping, edibles, keto, paleo, vegan, gluten
  - probiotic, cardio, pilates, zumba, crossfit, mindfulness, wellness, wellbeing, neurodivergent, neurotypical, nonbinary, cisgender
  - lgbt, lgbtq, brexit, maga, antifa, obamacare, woke, wokeness, gaslight, gaslighting, gaslit, mansplain, mansplaining, whataboutism
  - gatekeeping, ghosted, ghosting, catfished, friendzone, friendzoned, situationship, bromance, frenemy, staycation, glamping
  - roadtrip, sleepover, playdate, meetup, hangout, hookup, breakup, takeout, takeaway, brunch, barista, latte, frappuccino, macchiato
  - matcha, boba, kombucha, smoothie, sushi, ramen, pho, taco, burrito, nachos, queso, guac, quinoa, hummus, falafel, shawarma, kimchi
  - sriracha, panini, gelato, prosecco, mojito, hoodie, onesie, leggings, skincare, sunblock, manicure, fanbase, fandom, fanfic
  - fanart, fangirl, fanboy, cosplay, anime, manga, kpop, hiphop, dubstep, edm, emo, indie, remix, mixtape, mashup, romcom, sitcom
  - biopic, prequel, reboot, spinoff, binge, binged, bingeing, rewatch, rewatched, unwatchable, gameplay, gamer, multiplayer, esports
  - speedrun, respawn, nerf, nerfed, noob, newbie, pwned, modded, dlc, npc, rpg, fps
  - yeet, yeeted, sus, simp, simping, stan, stanning, rizz, bussin, boujee, bougie, cheugy, cringey, cringy, cringiest, cringeworthy
  - cringefest, lowkey, highkey, deadass, hella, legit, janky, sketchy, skeevy, sleazy, dodgy, wonky, iffy, naff, manky, minging
  - mingin, grotty, skint, knackered, chuffed, gutted, gobsmacked, miffed, narked, peeved, stoked, hyped, amped, psyched, turnt, shook
  - hangry, adulting, swag, swole, fleek, snazzy, spiffy, rad, gnarly, dope, wack, whack, banger, bop, badass, kickass, dumbass
  - jackass, smartass, asshat, asswipe, arsehole, dickhead, douche, douchebag, douchey, dipshit, dumbfuck, fuckwit, fuckboy, fuckery
  - fuckup, clusterfuck, mindfuck, shitshow, shitstorm, shithole, shithead, shitpost, shitload, shitty, shite, batshit, apeshit
  - horseshit, dogshit, gobshite, bellend, knobhead, wanker, tosser, twat, prat, pillock, plonker, numpty, eejit, muppet, bollocks
  - scumbag, sleazebag, dirtbag, slimeball, nutjob, wacko, weirdo, sicko, creeper, edgelord, neckbeard, incel, boomer, zoomer
  - millennial, hipster, hater, haters, homie, homies, buddy, cutie, sweetie, hottie, kiddo, kiddos, nana, grampa, gramps, mama, momma
  - mommy, mummy, auntie, stepmom, stepdad, roomie, coworker, facepalm, headdesk, eyeroll, derp, derpy, feels, vibes, vibe, vibey
  - chillax, snuggly, cuddly, floof, floofy, chonky, boop, yummy, nummy, icky, yucky, ouchie, sucky, crappy, craptastic, snarky, snark
  - whiny, whinge, whinging, ranty, judgy, bitchy, pissy, stabby, meltdown, burnout, freakout, overhyped, overpriced, underwhelming
  - underwhelmed, relatable, unfunny, unputdownable, awesomeness, cuteness, ginormous, humongous, bonkers, kudos, copium, hopium
  - brainrot, delulu, stonks, wholesome, blessed, kawaii, yas, ok, okay
