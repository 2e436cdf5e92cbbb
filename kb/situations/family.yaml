# Family life: births, children, parents, siblings, reunions, rows and broken homes.
source: model-written
situations:
  # A new baby
  family grows: {is: happy occasion, feel: 0.8 joy 0.9 trust 0.2 love 0.5}
  have a baby: {is: family grows, say: give birth; have healthy|first baby; birth of <family member>; welcome baby|newborn; baby arrive safely; deliver healthy baby; have twins}
  child is born: {is: family grows, say: baby|twins be born; my child|grandchild be born; my relative be born; little|baby sibling be born; first child be born}
  hold a newborn: {is: family grows, feel: 0.8 joy 0.9 trust 0.3 love 0.8 awe 0.3, say: hold newborn; hold my baby; cradle baby|newborn; baby in my arms; meet new baby}
  become a parent: {is: family grows, say: become parent; be new parent; parent for first time; bring baby home}
  become a grandparent: {is: family grows, say: become grandparent; first grandchild; new grandchild; become godparent; ask me to be godparent}
  expect a baby: {is: treat ahead, feel: 0.6 anticipation 0.7 joy 0.7 hope 0.4, say: expect baby|twins; expect first|second child; baby on way; baby be due; going to be parent|grandparent; due date approach}
  learn of a pregnancy: {is: pleasant surprise, say: find out be pregnant; announce pregnancy; finally get pregnant; finally conceive; ivf work}
  see the baby scan: {is: family grows, feel: 0.7 joy 0.8 anticipation 0.4 awe 0.3, say: hear baby heartbeat; feel baby kick|move; see baby on ultrasound|scan}
  prepare for a baby: {is: treat ahead, say: decorate|paint nursery; baby shower; pick|choose baby name; pack hospital bag; try for baby}
  adopt a child: {is: family grows, say: adopt child|baby; adoption go through; adoption be finalised|finalized|approved; find forever family}
  name the baby: {is: family grows, feel: 0.6 joy 0.7 love 0.3, say: baby christening; naming ceremony; name baby after me}
  unplanned pregnancy: {is: nasty shock, feel: -0.5 fear 0.75 surprise 0.4 anxiety 0.5, say: unplanned|unwanted pregnancy; pregnancy scare; my period be late; miss my period; condom break|split; accidentally get pregnant}
  fail to conceive: {is: setback, feel: -0.6 sadness 0.8 despair 0.3, say: can not conceive; can not get pregnant; unable to have children; ivf fail; struggle to conceive; another negative pregnancy test}

  # Children growing up
  child does well: {is: good fortune, feel: 0.7 joy 0.8 pride 0.6 love 0.3}
  baby takes first steps: {is: child does well, say: baby|child take first steps; baby first steps; baby start walking|crawling; child learn to walk}
  baby says first word: {is: child does well, say: baby|child say first word; baby first word; baby start talking; child learn to read}
  baby smiles: {is: simple pleasure, feel: 0.7 joy 0.8 love 0.5, say: baby smile|giggle|laugh|coo; baby first smile; child face light up; hear child laugh|giggle}
  baby sleeps through: {is: trouble over, say: baby|toddler sleep through night; baby finally sleep|settle; finally potty trained}
  child graduates: {is: child does well, say: my child|grandchild graduate; my child graduation; watch <family member> graduate; my child get into college|university}
  watch a child perform: {is: child does well, say: watch my child perform|dance|sing; my child win; my child score goal; my child make honor|honour roll}
  child shows affection: {is: being loved, say: child hug|kiss me; child run into my arms; child draw me picture; child make me card; fall asleep on my chest; fall asleep in my arms}
  children grow up fast: {is: parting, feel: 0.1 sadness 0.35 joy 0.35 sentimentality 0.7, say: grow up so|too fast; my baby be grown up; not baby anymore; watch child grow up}
  child leaves home: {is: parting, say: child leave home; child move out|away; empty nest; fly nest; drop child off at college|university}
  child throws a tantrum: {is: hassle, feel: -0.45 anger 0.6, say: throw tantrum; toddler scream|meltdown; child have meltdown|tantrum; terrible twos}
  child disobeys: {is: hassle, feel: -0.5 anger 0.65 disapproval 0.3, say: child disobey; child talk|answer back; child refuse to listen|eat; child not listen; child act up; child draw on wall}
  baby cries all night: {is: hassle, feel: -0.45 anger 0.3 sadness 0.3 fear 0.2, say: baby cry all night; baby not stop crying; baby keep me up|awake; colicky baby}
  child goes off the rails: {is: hard times, feel: -0.6 sadness 0.6 fear 0.5 anger 0.3, say: child go off rails; fall in with wrong|bad crowd; child take|use drugs; child drop out}

  # Fearing for family
  fear for family: {is: peril, feel: -0.6 fear 0.85 sadness 0.2 anxiety 0.5}
  lose sight of a child: {is: fear for family, say: lose sight of child|toddler; can not find my child; child|toddler wander off; child go missing; child nowhere to be seen}
  loved one is not home: {is: fear for family, say: <loved one> not come|return home; <loved one> still not home|back; not hear from <family member>; <loved one> go missing}
  can not reach family: {is: fear for family, feel: -0.45 fear 0.65 anxiety 0.6, say: can not reach|contact <family member>; can not get hold of <family member>; parent|grandparent not answer phone|door}
  child in danger: {is: fear for family, say: child|toddler run into road|street|traffic; child|toddler fall into pool|water; baby|toddler choke; baby stop breathing; toddler swallow battery|pills|coin; baby fall off bed}
  child runs away: {is: fear for family, feel: -0.6 fear 0.7 sadness 0.5, say: run away from home; my child run away; teenage runaway}
  family member is deployed: {is: fear for family, feel: -0.5 fear 0.6 sadness 0.6, say: <family member> be deployed; <family member> go to war; <family member> be sent to front}
  have to tell the parents: {is: ordeal ahead, say: have to face my parent; parent going to kill me; parent will kill me; how to tell my parent; wait till parent get home}
  be caught by parents: {is: loss of face, feel: -0.45 fear 0.6 shame 0.5 surprise 0.3, say: parent catch me; parent walk in on me; parent find my cigarettes|stash; catch me sneaking out|in}

  # Being together
  family time: {is: time together}
  family reunion: {is: family time, say: family reunion; whole family together; family get together; family gather; reunite with <family member>; all under one roof}
  go home to family: {is: family time, feel: 0.65 joy 0.75 trust 0.3 anticipation 0.2 love 0.3, say: home for holidays|christmas|thanksgiving; back with my family; see my family again; finally see my family|parent}
  loved one comes home: {is: family time, feel: 0.7 joy 0.85 love 0.4, say: <loved one> finally come home; <loved one> return from abroad|army|deployment; <loved one> come home safe|safely; welcome <loved one> home}
  family comes to visit: {is: family time, say: <family member> come to visit; visit from <family member>; visit my grandparent; grandchild come over}
  surprise visit from family: {is: pleasant surprise, say: surprise visit; <loved one> show|turn up unexpectedly; fly home to surprise; <loved one> surprise me}
  spend time with family: {is: family time, say: spend time|day|weekend with <family member>; quality time; family time; surrounded by family}
  family meal: {is: family time, feel: 0.5 joy 0.55 trust 0.25, say: family dinner|barbecue|picnic; parent home cooking; bake with grandparent|child; cook my favourite|favorite meal}
  family outing: {is: family time, say: family holiday|vacation|outing; take child to zoo|park|beach; family day out; family game|movie night}
  play with the children: {is: family time, say: play with my child|grandchild|relative; read bedtime story; tuck child in; build sandcastle|snowman}
  hear from family: {is: family time, feel: 0.5 joy 0.6 love 0.3, say: letter|parcel from home; care package; hear my parent voice; long talk with parent|sibling}
  find lost family: {is: pleasant surprise, feel: 0.7 joy 0.8 surprise 0.6, say: long lost <family member>; find|meet birth parent; find|meet biological parent}
  family wedding: {is: happy occasion, say: <family member> get married|engaged; sibling|child wedding; walk child down aisle}
  family anniversary: {is: happy occasion, say: golden|silver|diamond wedding; parent wedding anniversary; celebrate grandparent birthday}
  family makes peace: {is: trouble over, feel: 0.65 joy 0.7 trust 0.5 love 0.3, say: reconcile with <family member>; make peace with <family member>; parent get back together; on speaking terms again}

  # Being backed
  family backing: {is: proof of trust, feel: 0.65 trust 0.8 joy 0.4 love 0.4}
  family stands by me: {is: family backing, say: <family member> stand by me; <family member> support me; support of my family; family rally round|around; family stick together}
  parents are proud of me: {is: family backing, feel: 0.75 joy 0.8 trust 0.4 pride 0.7, say: make my parent|family proud; parent be proud of me; parent praise me; parent believe in me}
  parents make sacrifices: {is: family backing, say: parent sacrifice everything; sacrifice for one's child|family; parent work two|three jobs; put one's child|family first}
  be raised well: {is: family backing, say: raise me well|right; loving home|family; close knit family; teach me right from wrong; happy childhood}
  parents give their blessing: {is: family backing, say: give me one's blessing; parent approve; welcome me into family; treat me like family; parent accept me}
  be given responsibility at home: {is: family backing, feel: 0.5 trust 0.75 joy 0.3, say: parent trust me; trust me with car|baby|keys; leave me in charge}
  take a parent's advice: {is: relying on someone, say: follow|take parent advice; turn to my parent; parent know best; look up to <family member>}
  be comforted by family: {is: being safe, say: parent hold|comfort me; parent tuck me in; parent rock me to sleep; in my parent arms}
  sibling protects me: {is: family backing, say: sibling protect|defend me; sibling look out for me; sibling take blame for me}
  obey the parents: {is: giving way, say: obey my parent; do as parent say; bow to family pressure; go along with parent wishes}

  # Rows
  family row: {is: quarrelling}
  argue with a parent: {is: family row, say: argue|fight|quarrel with parent; argument|row with parent; <shouting verb> at my parent}
  fight with a sibling: {is: family row, say: argue|fight|quarrel with sibling; argument|row with sibling; sibling rivalry; child bicker|squabble}
  parents fight: {is: family row, feel: -0.6 sadness 0.55 fear 0.5 anger 0.35, say: my parents fight|argue|quarrel; hear parents yell|shout|scream; parents scream at each other}
  fight over an inheritance: {is: family row, feel: -0.6 anger 0.7 disgust 0.55, say: fight|quarrel|squabble over inheritance|estate; inheritance dispute; contest will; family feud}
  in-laws meddle: {is: inconsiderate behaviour, say: in-law interfere|meddle|criticise|criticize; <family member> meddle; interfere in my life|marriage; tell me how to raise}
  be scolded by a parent: {is: family row, feel: -0.5 anger 0.55 sadness 0.4, say: parent scold|lecture me; parent <shouting verb> at me; parent tell me off}
  be nagged at home: {is: hassle, feel: -0.45 anger 0.6, say: <family member> nag; parent be on my case|back; keep asking when get married}
  be grounded: {is: family row, feel: -0.45 anger 0.6 sadness 0.3, say: parent ground|punish me; grounded for <time span>; parent confiscate phone; parent take away my phone; send me to my room}
  be forbidden by parents: {is: family row, say: parent forbid me; parent not let|allow me; parent refuse to let me; parent refuse permission}
  be treated as a child: {is: being insulted, say: treat me like child|baby|kid; parent control my life; overbearing|controlling parent}
  sibling takes my things: {is: inconsiderate behaviour, say: sibling take|wear my clothes; sibling break|ruin my <something>; borrow without asking; take without my permission}
  sibling tells on me: {is: being betrayed, feel: -0.5 anger 0.7, say: sibling tell on me; tattle|snitch on me; sibling get me in|into trouble}
  sibling torments me: {is: being insulted, say: sibling tease|pester|torment me; sibling pick on me; sibling wind me up}
  parents play favourites: {is: unfair treatment, feel: -0.6 anger 0.6 sadness 0.55 envy 0.4, say: parent favour|favor sibling; compare me to sibling; golden child; parent take sibling side}
  do all the housework: {is: unfair treatment, say: leave all housework|chores to me; not lift finger; not help around house; treat me like servant|housekeeper; pick up after everyone}
  belongings are thrown out: {is: inconsiderate behaviour, feel: -0.55 anger 0.7 sadness 0.4, say: throw out|away my things|stuff|toys; parent give away my <something>; parent sell my <something>}
  be pushed into a life: {is: unfair treatment, feel: -0.6 anger 0.55 sadness 0.5 fear 0.3, say: parent force|pressure me; force me to marry; forced marriage}
  be embarrassed by family: {is: loss of face, say: <family member> embarrass me; show my baby photos|pictures; <family member> make scene}
  relative sponges: {is: inconsiderate behaviour, say: sponge|mooch|leech off me; outstay|overstay one's welcome; only call when need money}

  # Broken homes
  family breaks apart: {is: loss, feel: -0.7 sadness 0.8 anger 0.2 fear 0.15}
  parents divorce: {is: family breaks apart, say: parents divorce|separate; parents split up; parents get divorce; broken home; family fall apart; tear family apart}
  parent walks out: {is: family breaks apart, feel: -0.7 sadness 0.8 anger 0.45, say: parent walk out; parent abandon|desert me; walk out on family; absent parent; grow up without parent}
  be disowned: {is: being rejected, feel: -0.75 sadness 0.8 anger 0.35, say: disown me; parent kick|throw me out; family turn back on me; family cut me off; black sheep of family}
  be estranged from family: {is: family breaks apart, say: estranged from <family member>; not speak to <family member> in|for years; not on speaking terms; cut ties with <family member>}
  lose custody: {is: family breaks apart, say: lose custody; take my child away; not let me see my child|grandchild; separated from my child|family}
  custody battle: {is: family row, feel: -0.6 anger 0.55 fear 0.5 sadness 0.5, say: custody battle|fight|dispute; fight for custody; not pay child support}
  win custody: {is: trouble over, say: win|get full custody; be granted|awarded custody; get my child back}
  be put into care: {is: family breaks apart, say: be taken into care; send me to orphanage; give baby up for adoption; bounce between foster homes}
  family member is jailed: {is: family breaks apart, feel: -0.6 sadness 0.7 fear 0.3 shame 0.3, say: <family member> go to prison|jail; <family member> be arrested; visit <family member> in prison|jail; <loved one> go to prison|jail; <loved one> be in prison|jail; arrest my <loved one>; visit <loved one> in prison|jail, was: have a loved one jailed}
  parent drinks: {is: hard times, feel: -0.65 sadness 0.5 disgust 0.5 fear 0.45 anger 0.4, say: parent|spouse come home drunk; alcoholic parent|spouse; parent drink heavily; drink away wages|money}
  be beaten at home: {is: being attacked, feel: -0.8 fear 0.75 anger 0.5 sadness 0.5, say: parent|stepparent beat|<hitting verb> me; abusive parent|stepparent|home; take belt to me; parent hit parent}
  child is mistreated: {is: moral offence, say: parent beat|abuse child; neglect one's child; leave baby|child in hot car; abandon baby|newborn; shake baby}
  old parent is neglected: {is: moral offence, feel: -0.7 disgust 0.7 anger 0.6 sadness 0.5, say: neglect|abandon one's parent; steal from one's parent|grandparent; dump parent in home}
  be unloved at home: {is: being rejected, say: parent not love|want me; never good enough for parent; wish i had never been born; call me disappointment|mistake}
  parent misses my big day: {is: letdown, feel: -0.55 sadness 0.7 anger 0.35, say: parent miss my graduation|game|recital|wedding; parent not show up; parent not come to my wedding|graduation}
  family secret comes out: {is: nasty shock, say: family secret; find out be adopted; not my real|biological parent; have secret family|child; skeleton in closet|cupboard}

  # Distance, age and regret
  far from family: {is: parting}
  miss the family: {is: far from family, say: miss my <family member>; far from my family; away from my family; miss home; long for home}
  say goodbye to family: {is: far from family, say: say|wave goodbye to <family member>; leave my family|child behind; see <family member> off; leave home for first time}
  family moves away: {is: far from family, say: <family member> move away|abroad|overseas; <family member> emigrate; <family member> leave country}
  holiday without family: {is: far from family, say: christmas|thanksgiving without family; christmas|holidays away from home; can not go home for christmas|holidays}
  lose the family home: {is: loss, feel: -0.45 sadness 0.7 sentimentality 0.4, say: sell family|childhood home; leave childhood home; childhood home be demolished}
  parents grow old: {is: suffering of others, say: parent get old|frail; watch parent age|decline; put parent|grandparent in nursing|care home; move parent|grandparent into care|nursing home; parent|grandparent go|move into care|nursing home}
  see a parent cry: {is: suffering of others, say: see my parent cry; parent break down; parent in tears; hear my parent cry|sob}
  children never visit: {is: being alone, say: child|grandchild never visit|call; never see my grandchild; family never visit}
  let the family down: {is: own wrongdoing, feel: -0.55 sadness 0.6 disgust 0.2 remorse 0.5 guilt 0.6 shame 0.6, say: let my parent|family down; disappoint my parent|family; make my parent cry; bring shame on family; fail as parent}
  lie to the parents: {is: own wrongdoing, say: lie to my parent; steal from my parent; go behind my parent back}
  snap at the children: {is: own wrongdoing, say: snap|<shouting verb> at my child; lose temper with my child; <hitting verb> my child}
  neglect the family: {is: own wrongdoing, say: neglect my family|child; forget parent birthday; miss my child birthday|childhood; forget to pick up child}

  # Life with pets and the wider household
  get a new pet: {is: family grows, feel: 0.75 joy 0.85 love 0.4, say: get puppy|kitten; adopt <pet>; bring <pet> home; new puppy|kitten}
  pet greets me: {is: being loved, feel: 0.65 joy 0.75 trust 0.4 love 0.5, say: <pet> greet me; wag tail; <pet> curl up on my lap; cat purr}
  pet goes missing: {is: fear for family, feel: -0.6 sadness 0.7 fear 0.6, say: <pet> go missing; <pet> run away; can not find my <pet>; missing <pet>}
  lost pet comes home: {is: trouble over, feel: 0.8 joy 0.9 surprise 0.3, say: find my lost|missing <pet>; <pet> finally come home|back; reunite with <pet>}
  have to give up a pet: {is: parting, feel: -0.65 sadness 0.85, say: give <pet> away; have to rehome <pet>; leave my <pet> behind}
  lost child is found: {is: trouble over, feel: 0.8 joy 0.85, say: child be found safe; find missing child; home safe and sound}
  change a foul nappy: {is: revolting thing, feel: -0.35 disgust 0.65, say: dirty|stinky|smelly nappy|diaper; diaper|nappy blowout|explosion; baby puke|poop|vomit on me; baby throw|spit up on me}
  inherit an heirloom: {is: family backing, feel: 0.45 trust 0.45 joy 0.35 sentimentality 0.6, say: family heirloom; pass down through generations; family tradition; grandparent recipe}
  family drops everything on me: {is: hard times, feel: -0.5 sadness 0.45 anger 0.4 fear 0.3, say: raise child alone; have to raise my siblings; hold family together; have to grow up fast}
  my child is bullied: {is: mistreatment, feel: -0.7 anger 0.75 sadness 0.55 fear 0.25, say: bully my child; pick on my child; child come home crying; child come home in tears}

  # Memories, visits and everyday life
  look through old family photos: {is: family time, feel: 0.4 joy 0.45 sadness 0.25 sentimentality 0.8}
  recall a childhood ritual: {is: family time, feel: 0.45 joy 0.5 sadness 0.2 sentimentality 0.8}
  family visit is coming: {is: treat ahead}
  family visit falls through: {is: letdown, feel: -0.5 sadness 0.7}
  child does a kind thing: {is: child does well}
  child says something funny: {is: simple pleasure, feel: 0.6 joy 0.7 surprise 0.25 delight 0.4}
  child shows me up in public: {is: loss of face}
  quiet evening with the household: {is: family time, feel: 0.55 joy 0.55 trust 0.35 love 0.3}
  parents bail me out: {is: family backing}
  fret over a child's future: {is: fear for family, feel: -0.45 fear 0.6 sadness 0.25 anxiety 0.7}
