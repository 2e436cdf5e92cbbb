# Films, shows, books, music, games and nights out: what audiences say they did and saw.
source: model-written
classes:
  screen work: film, movie, episode, series, documentary, sequel, sitcom
situations:
  # Bored
  audience is bored: {is: tedious time, feel: -0.55 disgust 0.45 sadness 0.2 disapproval 0.3}
  fall asleep at a show: {is: audience is bored, say: fall asleep halfway; fall asleep during|through <performance>; doze|nod off during|halfway; <performance> put me to sleep; struggle to stay awake}
  watch the clock at a show: {is: audience is bored, say: keep checking|looking my watch; look at my watch; wait for it to end; wait for credits; feel like <number> hours}
  walk out of a show: {is: audience is bored, feel: -0.7 disgust 0.5 anger 0.35 disapproval 0.5, say: walk out of <performance>; walk out halfway; leave at intermission|interval; walk out of cinema|theater|theatre}
  give up on a story: {is: audience is bored, say: turn it off after|halfway; can not finish <story>; give up after <number> pages|episodes|chapters; can not get into <story>; stop watching after}
  skip through a story: {is: audience is bored, say: fast forward through; skim last|rest; skip pages|chapters; skip most tracks|songs}
  story drags: {is: audience is bored, say: <story> drag; drag on and on; plot go nowhere; nothing happen for|until; <time span> too long; full of filler}
  want the hours back: {is: audience is bored, feel: -0.7 anger 0.45 disgust 0.4 sadness 0.2, say: hours of my life I not get back; want my <time span> back; waste <time span> of my life; have to sit through}
  forget it at once: {is: audience is bored, feel: -0.4 disgust 0.25 disapproval 0.3, say: forget it as soon as; can not remember single song|scene; leave me cold; leave not impression}
  # Badly made
  work is badly made: {is: poor quality, feel: -0.55 disgust 0.35 anger 0.2 sadness 0.15 disapproval 0.4}
  see the ending coming: {is: work is badly made, say: see it coming mile; see twist|ending coming; guess ending|twist|killer; see it all before; paint by numbers}
  plot makes no sense: {is: work is badly made, say: plot hole; <story> make not sense; can not follow plot; not plot; plot all over place}
  care for no character: {is: work is badly made, say: not care about characters; not care who live|die; cardboard|one-dimensional characters; not character development}
  actors go through the motions: {is: work is badly made, say: phone it in; phone in performance; wooden acting|dialogue; not chemistry; can not act; sleepwalk through role}
  jokes get no laugh: {is: work is badly made, say: joke fall flat; not laugh once; not single laugh; joke not land; nobody in theater|theatre|audience laugh}
  effects look fake: {is: work is badly made, say: cgi|effects look fake|cheap; see boom mic; obvious green screen; shaky cam}
  dialogue is drowned: {is: work is badly made, say: can not hear dialogue|vocals; music drown out dialogue|vocals; actors mumble; too dark to see}
  book is unedited: {is: work is badly made, say: full of typos; need editor; typos on every page; read like first draft}
  songs all sound alike: {is: work is badly made, say: songs sound same; too much autotune; make my ears bleed; nails on chalkboard}
  work repeats an older one: {is: work is badly made, say: rehash of; recycle plot|jokes; milk franchise; run out of ideas; jump shark}
  adaptation betrays the book: {is: letdown, feel: -0.55 anger 0.45 sadness 0.4, say: nothing like book; book be better; butcher book|story|original; not live up to hype|original}
  ending lets it down: {is: letdown, say: ending feel rushed; ending ruin; leave loose ends; it be all dream; go downhill after season}
  film flops: {is: work is badly made, say: box office bomb|flop; <screen work> flop|bomb; straight to dvd|video; critics pan}
  scene turns the stomach: {is: gory sight, feel: -0.4 disgust 0.7 fear 0.3, say: have to look away; gratuitous gore|violence; scene turn my stomach}
  # Gripped
  audience is gripped: {is: good quality, feel: 0.7 joy 0.55 anticipation 0.4 trust 0.35}
  cannot put a book down: {is: audience is gripped, say: can not put it down; can not put book down; page turner; read in one sitting; stay up all night reading}
  sit on the edge of the seat: {is: audience is gripped, feel: 0.65 anticipation 0.65 joy 0.4 fear 0.2, say: edge of my seat; glued to screen|seat; keep me guessing; can not take my eyes off screen}
  be hooked from the start: {is: audience is gripped, say: hooked from first|start|beginning; hook me from; suck|draw me in; grab me from first}
  binge a series: {is: audience is gripped, say: binge whole season|series; binge watch; watch whole season in; just one more episode|chapter}
  show flies by: {is: audience is gripped, say: <performance> fly by; not want it to end; not dull moment; leave me wanting more}
  go back to a work: {is: audience is gripped, feel: 0.7 joy 0.6 trust 0.4, say: watch|read it again and again; watch|see it <number> times; reread|rewatch every year; it not get old}
  play a song on repeat: {is: audience is gripped, feel: 0.65 joy 0.7, say: on repeat; can not stop listening; not skips; know every word; sing along}
  lose hours to a game: {is: audience is gripped, say: can not stop playing; play for hours; sink hours into; hundreds of hours of gameplay}
  # Moved
  audience is moved: {is: good quality, feel: 0.65 joy 0.45 trust 0.35 awe 0.3}
  laugh all the way through: {is: audience is moved, feel: 0.75 joy 0.85, say: laugh from start to finish; have me in stitches; laugh until I cry; my sides hurt; laugh whole way through}
  weep at a story: {is: audience is moved, feel: 0.45 sadness 0.55 joy 0.25 sentimentality 0.5, say: not dry eye; <performance> move me to tears; cry at ending; bring tissues; tug at heartstrings}
  get chills from music: {is: audience is moved, feel: 0.7 joy 0.55 surprise 0.3 awe 0.7, say: voice|song|music give me chills|goosebumps; get goosebumps listening; hit every note}
  story stays with one: {is: audience is moved, say: stay with me long after; still think about <story>; stick with me for days; <story> change my life}
  characters come alive: {is: audience is moved, say: characters come alive; characters feel real; bring character|story to life; root for characters; feel like I be there}
  actor steals the show: {is: audience is moved, feel: 0.7 trust 0.55 joy 0.45 awe 0.3, say: steal show|scene; deserve oscar|award; born to play; disappear into role}
  work brings back childhood: {is: audience is moved, feel: 0.55 joy 0.55 sadness 0.15 sentimentality 0.7, say: take me back to childhood; feel like child again; grow up watching|listening}
  work lives up to its name: {is: audience is moved, say: live up to hype; do book justice; better than original; stand test of time; must-see; must-watch; must-read}
  twist catches one out: {is: unexpected event, feel: 0.35 surprise 0.85 joy 0.25, say: not see twist|ending coming; plot twist; twist at end; ending blow my mind}
  film frightens the viewer: {is: eerie event, feel: 0 fear 0.7 surprise 0.25, say: watch through my fingers; sleep with lights on; jump scare; jump out of my seat; hide behind sofa|cushion|pillow}
  # Following a series
  fan is let down: {is: letdown, feel: -0.5 sadness 0.6 anger 0.3}
  series is cancelled: {is: fan is let down, say: cancel series|sitcom; cancel my show; cancel after one season; not renewed for season; axe show}
  series comes to its end: {is: parting, feel: -0.15 sadness 0.55 sentimentality 0.4, say: last episode ever; series finale; book hangover; not more episodes}
  band splits up: {is: fan is let down, say: band split|break up; leave|quit band; farewell tour}
  have the ending given away: {is: inconsiderate behaviour, say: spoil ending|finale|twist; give away ending|plot; see spoiler; trailer give away; spoil ending; give away ending; ruin the surprise, was: have an ending given away}
  release is put back: {is: fan is let down, say: delay release|sequel|album; push back release; postpone tour|concert|premiere}
  title leaves the service: {is: fan is let down, say: remove from netflix; take off netflix; not available in my country|region}
  release ahead: {is: treat ahead}
  new season is coming: {is: release ahead, say: new season start|drop; new episode tonight|tomorrow; renew for another|second season; announce sequel}
  new record or book is coming: {is: release ahead, say: new album|book come out; album drop tomorrow|friday|midnight; trailer drop; announce tour|album}
  be left on a cliffhanger: {is: wanting to know, feel: 0.05 anticipation 0.8 surprise 0.3 curiosity 0.6, say: end on cliffhanger; need to know what happen; need next book|episode|season}
  have tickets for a show: {is: release ahead, say: get tickets to|for <performance>; score tickets; front row tickets|seats; see <someone> live tomorrow|tonight}
  band gets back together: {is: pleasant surprise, say: reunion tour; band get back together; band reunite; surprise album}
  # Going out
  night out is spoilt: {is: hassle, feel: -0.5 anger 0.5 sadness 0.3}
  fail to get tickets: {is: night out is spoilt, feel: -0.45 sadness 0.55 anger 0.35, say: can not get tickets; sell out before I; miss out on tickets; kicked out of ticket queue}
  touts take the tickets: {is: being cheated, say: scalpers|touts|bots buy tickets; resell for triple|double; dynamic pricing; tickets be fake}
  concert is called off: {is: night out is spoilt, feel: -0.55 sadness 0.65 anger 0.3, say: cancel concert|gig|festival|tour; headliner pull out; call off concert|gig}
  act is late or brief: {is: night out is spoilt, say: come on stage late; show|concert start hour late; only play for <number> minutes; not encore}
  singer cannot deliver: {is: night out is spoilt, feel: -0.55 disgust 0.35 sadness 0.3 anger 0.3, say: sing off key; sing out of tune; forget lyrics; lip sync whole; booed off stage}
  view is blocked: {is: night out is spoilt, say: can not see stage; block my view; seat behind pillar; obstructed|restricted view}
  audience talks through it: {is: inconsiderate behaviour, say: talk through|during <performance>; phone ring during <performance>; text during <performance>; film whole concert}
  be refused at the door: {is: night out is spoilt, say: bouncer not let; bouncer kick|throw out; ticket not scan; queue for hours to get in}
  rides are shut: {is: night out is spoilt, say: rides be closed; ride break down; wait <time span> for ride; exhibit be closed}
  crowd is carried away: {is: happy occasion, feel: 0.75 joy 0.8 trust 0.25}
  audience rises to its feet: {is: crowd is carried away, say: standing ovation; bring house down; crowd go wild; audience on its|their feet; audience applaud|cheer}
  dance all night: {is: crowd is carried away, say: dance all night; dance night away; whole crowd sing; lose my voice singing}
  band plays the hits: {is: crowd is carried away, say: play all hits; play my song; come back for encore; better live}
  meet a performer: {is: crowd is carried away, feel: 0.75 joy 0.8 surprise 0.35, say: meet band|cast; get autograph; sign my book|album|poster; backstage pass; pull me on stage}
  # Games
  beat a game: {is: achieving something, feel: 0.6 joy 0.7 pride 0.5, was: beat a hard game, say: win at chess; finally beat game|level; beat final boss; new high score; get platinum trophy; solve crossword|puzzle}
  be stuck in a game: {is: hassle, say: stuck on level|puzzle; rage quit; keep dying on level|boss; throw my controller}
  game is a grind: {is: audience is bored, say: endless grind|grinding; fetch quests; same mission over and over; not replay value}
  game ships unfinished: {is: work is badly made, say: release|ship unfinished; game breaking bug; feel like beta|demo; frame rate drop}
  get a rare drop: {is: windfall gain, say: get rare|legendary drop; pull rare|legendary card; catch shiny}
  # Broadcasts, awards and discoveries
  nothing is on television: {is: audience is bored, feel: -0.3 disgust 0.35 sadness 0.2, say: nothing on tv|telly; nothing to watch; nothing but reruns|repeats}
  broadcast cuts out: {is: hassle, say: stream|broadcast cut out; not record my show; game be blacked out}
  awards pass a work over: {is: unfair treatment, feel: -0.45 anger 0.55 sadness 0.3 surprise 0.3, say: oscar|grammy|emmy snub; robbed of oscar|grammy|award; not even nominated}
  contestant is voted off: {is: fan is let down, say: vote <someone> off; wrong person go home; eliminated from show}
  story preaches: {is: work is badly made, say: beat you over head with; heavy handed message; spoon feed audience|viewer|reader}
  work grows on one: {is: pleasant surprise, feel: 0.5 joy 0.5 surprise 0.3, say: <performance> grow on me; better with every listen|viewing; <story> win me over}
  discover a new artist: {is: simple pleasure, feel: 0.55 joy 0.55 surprise 0.3 anticipation 0.25, say: discover new band|artist|author|podcast; stumble on|across this band|album|book; buy all one's albums|books}
  children sit spellbound: {is: audience is gripped, say: child sit through whole; child ask for it every night; child ask to watch|read again}

  # Known by their examples alone
  favourite wins an award: {is: good fortune, feel: 0.65 joy 0.75 pride 0.35}
  work comforts the audience: {is: audience is moved, feel: 0.6 joy 0.5 trust 0.5}
  hyped work disappoints: {is: letdown}
  cringe at a performance: {is: work is badly made, feel: -0.45 disgust 0.5 shame 0.3}
  own performance goes well: {is: achieving something}
  freeze on stage: {is: loss of face}
  idol is disgraced: {is: being betrayed, feel: -0.6 sadness 0.55 disgust 0.55 anger 0.4}
  be intrigued by a preview: {is: wanting to know, feel: 0.3 anticipation 0.7 curiosity 0.7}
