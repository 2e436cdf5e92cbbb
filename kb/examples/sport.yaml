# Sentences in which each situation of sport holds.
source: model-written
examples:
  sporting victory: |
    We took the series with a game to spare.
    Our crew retained the regatta shield.
    She came home with the winner's rosette.
  win a match: |
    We beat them three-one.
    won my first singles match today
    She took the deciding set and shook hands, beaming.
    I crossed the line ahead of everyone.
    He pinned his opponent in the second round.
    When our school side came out on top.
    First place in the 200 metres, me!
    The final whistle went and we had done it.
  see one's team win: |
    Get in, three points for the lads!
    my boys did it again tonight
    We watched our side hold on for the victory.
    Her team won and she sang all the way home.
    That's how you play, what a result!
    Another W for us, love this squad.
    He leapt off the sofa as his club sealed it.
    Great away day, two-nil and a happy train back.
  win a championship: |
    We are the champions!
    The captain hoisted the cup into the confetti.
    league winners for the first time in 40 years
    She is the national title holder at nineteen.
    When we won the state final.
    Underline it: best team in the country, and the trophy's ours.
    They sealed the crown with two games left.
  win a medal: |
    They hung the gold round my neck.
    bronze at nationals!!
    She stood on the podium as the anthem played.
    He came home with two silvers.
    When I placed third and got my first medal.
    Rower strikes gold on final day
    Our relay squad made the top three.
  win by a wide margin: |
    We put seven past them.
    52-3, not even close
    She didn't drop a single game.
    He lapped the entire field.
    We wiped the floor with them.
    Hosts romp to record victory
    It was over by half time and we kept scoring.
  win at the last moment: |
    We scored with the last kick of the game.
    AT THE BUZZER, we win by one
    She pipped the leader on the line.
    He hit it out of the park in the bottom of the ninth.
    We nicked it in the 96th minute.
    Our keeper saved the final penalty and we were through.
    Needing four off the last ball, I found the boundary.
  come from behind to win: |
    Three down at the break and we won four-three.
    She saved five match points and took it.
    from 20 behind to winning, unreal
    He fell on the first lap, got up and passed them all.
    Everyone had written us off at half time, and we turned it round.
    Visitors overturn huge deficit
    I was two sets down and clawed it back.
  beat a rival: |
    We did the neighbours on their own ground.
    the city is ours, derby winners
    After nine defeats I finally got the better of him.
    She beat the girl who had always beaten her.
    Nothing sweeter than turning over that lot.
    Our school took down the old enemy.
    I outran my brother at last and he'll never hear the end of it.
  reach the next round: |
    We're in the semis!
    playoffs here we come
    She booked her place in Sunday's final.
    My time was good enough for nationals.
    They scraped through the group and into the last sixteen.
    Minnows qualify for first finals
    One more win and it's the cup, we're still in it.
  go up a division: |
    We're going up!
    top flight football next season
    The win put them top of the table.
    Her club was promoted after ten years in the basement.
    I've been moved up to the first division ladder.
    Village side climbs into professional ranks
    We've gone first in the standings.
  go on a winning run: |
    That's nine on the bounce.
    haven't lost since october
    She has taken her last twenty matches.
    We just can't stop winning.
    Leaders extend perfect start
    Another week, another victory, six straight now.
    They went the whole season without defeat.
  end a losing run: |
    A win at last, after eleven tries.
    we're staying up!
    He finally got past the first round.
    The drought is over after fourteen straight defeats.
    I'd forgotten what three points felt like.
    Strugglers get off the mark
    She broke her duck at the twentieth attempt.
  see a loved one win: |
    My daughter came first in her race.
    that's my boy, two goals today
    He watched his wife take the title.
    Our grandson brought home the cup.
    My little sister just made the county squad.
    She cheered herself hoarse as her son touched the wall first.
    When my dad won the veterans' championship.
  sporting feat: |
    I swam the whole lake without stopping.
    She bowled three out in one over.
    He deadlifted twice his own weight.
  score a goal: |
    I hit it first time and it flew in.
    scored twice today!
    She headed home from the corner.
    He broke two tackles and dived over the line.
    GOAL, top corner!
    When I put the ball in the net for the first time.
    I caught the pass in the end zone.
  make a perfect hit: |
    One bounce and straight in the hole from the tee.
    knocked it clean out of the park
    She put all three darts in the treble.
    Twelve strikes in a row!
    He raised his bat for his hundred.
    My arrow split the dead centre.
    I caught it right on the sweet spot and it sailed for six.
  make a great save: |
    I got a fingertip to it and turned it round the post.
    our keeper stopped two penalties
    She flung herself across and clawed it off the line.
    He robbed them of a homer at the wall.
    Forty shots and nothing got past me.
    How did she keep that out!
    I dived left and the spot kick stuck in my gloves.
  set a personal best: |
    Took two minutes off my 10k time.
    new pb on the bench
    She had never jumped so far before.
    I finally broke four hours.
    He checked his watch: his quickest mile ever.
    Lowest round I've ever shot.
    First time under a minute for the hundred free!
  break a sporting record: |
    Sprinter lowers world mark
    No one in history has scored more.
    She beat a time that had stood for thirty years.
    i now hold the school record for high jump
    He became the fastest man ever over the distance.
    We set a new course best by eleven seconds.
    Teenager rewrites the record books
  finish a long race: |
    Twenty-six miles, done.
    i ran the whole 5k without stopping!
    She staggered under the arch after fourteen hours and got her medal.
    A year ago I couldn't jog to the corner, and today I completed a half.
    We pedalled all hundred miles.
    He rounded the last bend of the ultra and it was over.
    When I finished my first triathlon.
  make the team: |
    My name was on the list!
    made varsity
    She has been called up for her country.
    Coach says I'm starting on Saturday.
    He got through the trials and signed for the academy.
    When I was chosen for the school eleven.
    They've given me a place in the first boat.
  be made captain: |
    They've given me the armband.
    voted player of the season by my teammates
    She was asked to lead the side.
    He was named most valuable player.
    The squad picked me as skipper.
    When the coach handed me the captaincy.
    Her shirt is being hung in the hall of fame.
  master a sporting skill: |
    I finally landed the kickflip.
    stood up on a wave for the first time!
    She passed her black belt grading.
    At forty I swam my first length.
    He got his chin over the bar after months of trying.
    My serve has clicked at last.
    I held a handstand for ten whole seconds.
  sporting defeat: |
    The series slipped away from us.
    She surrendered her title on points.
    It wasn't our day on the water.
  lose a match: |
    They beat us three-one.
    lost my singles match today
    She dropped the deciding set and trudged off.
    I was outboxed from the first bell.
    When our school side was beaten.
    He tipped over his king.
    The final whistle went and we had nothing to show for it.
  see one's team lose: |
    No points for the lads again.
    my boys got beat tonight
    We watched our side go down at home.
    Her team lost and she didn't speak all the way back.
    Six hours on a coach to see us lose.
    Another L, why do I follow this club.
    He switched off as his side conceded the third.
    Weekend ruined by that result.
  lose a final: |
    We had to stand and watch them lift the cup.
    runners up again
    She got all the way to the title match and fell short.
    One game from the championship and we lost it.
    He took off the loser's medal at once.
    When we were beaten in the state final.
    Title dream dies on last day
  lose by a wide margin: |
    They put seven past us.
    3-52, not even close
    She didn't win a single game.
    I got lapped twice.
    They wiped the floor with us.
    Hosts humiliated in record rout
    Our fans were leaving at half time, five down.
  lose at the last moment: |
    They scored with the last kick of the game.
    at the buzzer, we lose by one
    She was caught on the line.
    We were seconds away and let one in.
    Our last penalty hit the post and that was that.
    Late strike sinks brave visitors
    They needed four off the last ball and got it.
  throw away a lead: |
    Three up at the break and we lost four-three.
    She had five match points and lost.
    how do you lose from 20 ahead
    He led by six shots and fell apart on the back nine.
    We had it won and handed it to them.
    Leaders collapse in final quarter
    I was two sets up and let it slip.
  be knocked out of a contest: |
    We're out of the cup.
    no playoffs for us this year
    She went home in the first round.
    My time wasn't good enough for nationals.
    They failed to get out of the group.
    Holders dumped out in quarter-final
    That's the end of our tournament.
  go down a division: |
    We're going down.
    second tier football next season
    The defeat left them bottom of the table.
    Her club dropped out of the league after ninety years.
    Relegation was confirmed with three games to go.
    I've been moved down to the lowest ladder.
    Former champions slide into third division
  go on a losing run: |
    That's nine defeats on the bounce.
    haven't won since october
    She has lost her last twelve matches.
    We just can't stop losing.
    Slump continues for winless hosts
    Another week, another beating, six straight now.
    They went the whole season without a victory.
  finish in last place: |
    Everyone else had finished before I came in.
    came 40th out of 40
    They were packing up the finish line when she got there.
    We got the wooden spoon.
    He trailed in behind the entire field.
    When I was last in the school race with everyone watching.
    My name was at the very bottom of the results.
  just miss a medal: |
    Fourth, by a hundredth of a second.
    one place off the podium
    She watched the ceremony knowing a centimetre would have done it.
    He was edged out of bronze on countback.
    So near, and I go home with nothing round my neck.
    We missed the top three by half a point.
    Gold slipped away by a fingertip.
  fail to finish a race: |
    I had to stop at mile twenty.
    first ever dnf
    Her chain snapped and her race was over.
    He was disqualified for a false start.
    We missed the cutoff and were pulled from the course.
    Months of training and I ended up in the sweeper van.
    The engine blew with three laps to go.
  miss a sitter: |
    Open goal, two yards, and I put it over.
    how did he miss that
    She left a one-foot putt short.
    My penalty went into the stands.
    He was all alone and blew the layup.
    The kick was dead in front and I hooked it wide.
    All she had to do was tap it in, and she hit the post.
  cost one's team the game: |
    I let it through my legs and we lost one-nil.
    we're out because of my mistake
    She dropped the baton with the team in front.
    He sliced it into his own net in the last minute.
    If I'd held that catch we'd have won.
    My foul gave them the winning free throws.
    I couldn't face the others after my error decided it.
  be cut from the team: |
    My name wasn't on the list.
    didn't make varsity
    She has been left out of the national squad.
    Coach says there's no place for me this year.
    The academy released him at sixteen.
    When I was dropped from the school eleven.
    They gave my seat in the boat to someone else.
  sit on the bench: |
    Fifth game running and I never got on.
    drove two hours to hold a water bottle
    She warmed up all half and wasn't used.
    I train hardest and get two minutes at the end.
    He watched the final in his tracksuit.
    My son stood on the sideline all season.
    Unused sub again.
  miss games through injury: |
    My knee's gone and so is my season.
    six months out, ligament's torn
    She will miss the games with a stress fracture.
    I have to watch the final on crutches.
    Star striker ruled out until spring
    His hamstring went a week before the trials.
    The physio says no running until autumn.
  see a player badly hurt: |
    He went down and didn't move.
    they've put screens round her on the pitch, this looks bad
    You could hear the leg snap from the stands.
    The players turned away as the medics ran on.
    Rider airlifted after horror fall
    She was carried off in a neck brace.
    The stadium went silent while they worked on him.
  give up a sport: |
    The surgeon says my playing days are over.
    sold my bike, that's the end of racing for me
    She put her skates in the attic for good.
    After thirty seasons my body has said enough.
    He cleared out his locker for the last time.
    When I had to leave gymnastics behind.
    I'll never pull on that shirt again.
  see a favourite player go: |
    Our captain's leaving after fifteen years.
    can't picture this team without him
    She waved to the stands one last time.
    They've sold the only player worth watching.
    Club legend announces retirement
    My childhood hero played his final match today.
    We traded away the heart of the side.
  have a match called off: |
    Got to the ground and the pitch was frozen, no game.
    race cancelled after four months of training
    The other side couldn't raise a team, so we went home.
    Play was abandoned without a ball bowled.
    Her tournament has been scrapped.
    The floodlights failed and they sent us all away.
    The rest of our season's been called off.
  injustice in sport: |
    They docked us ten points and let the big club off.
    The rules were changed mid-season to suit them.
    We get one day's rest and they get four.
  suffer a bad call: |
    That was never a foul!
    ref just handed them the game
    The ball was a foot out and the umpire called it in.
    Everyone in the ground saw the handball except the official.
    He was given out when he hadn't touched it.
    We lost on a penalty that didn't exist.
    How is that not pass interference?
  have a goal disallowed: |
    They chalked it off for a toenail offside.
    celebrated for two minutes then the video ref took it away
    Her winner was scrubbed for a push nobody saw.
    The touchdown came back on a phantom flag.
    It was a yard over the line and he didn't give it.
    Our try was struck off after five replays.
    I scored and the flag went up.
  face biased judging: |
    Every decision went to the home side.
    She won every round and the judges gave it to the local girl.
    playing against twelve men with this ref
    The umpire turned out to be their coach's brother.
    They mark our club down whatever we do.
    Ten fouls on us, none on them, same tackles.
    The scores were settled before he stepped on the mat.
  be fouled on purpose: |
    He went straight for my ankle with the ball long gone.
    got elbowed in the face behind the ref's back
    She stamped on my hand deliberately.
    The pitcher aimed at his head.
    They set out to injure our best player.
    A rival hooked her heel on the last bend.
    I was hit from behind after the whistle.
  play against a cheat: |
    He moved his ball when he thought I wasn't looking.
    this guy is shooting through walls, obvious hacks
    She called every close shot of mine out.
    Their under-twelves had a sixteen-year-old in goal.
    My opponent was checking an engine in the toilet.
    He had an ace under his leg the whole game.
    The woman who beat me cut the course.
  see a player fake a foul: |
    Nobody touched him and he rolled five times.
    what a dive, give him an acting award
    She clutched her face when the ball hit her knee.
    He was up and sprinting the moment the card came out.
    Their keeper gets cramp every time they're ahead.
    He threw himself down to con the referee.
    The replay shows a yard of air between them as she flops.
  hear of doping: |
    Champion tests positive
    All seven of his wins were fuelled by drugs.
    so she was juicing the whole time
    Lab swapped samples for entire squad
    The team doctor ran a transfusion programme.
    Sprinter banned for four years over steroids
    Clean athletes lost their medals to a chemist.
  hear of match fixing: |
    Players took cash to lose
    The goalkeeper had bet against his own side.
    the whole fight was staged for the bookies
    Club paid referees for years
    He bowled no-balls to order.
    The result was agreed in a hotel the night before.
    Jockey held horse back for gambling ring
  be sent off: |
    Second yellow and I was walking.
    straight red after ten minutes
    She was ejected for arguing.
    Our captain got his marching orders and we're down to ten.
    He picked up his sixth foul and had to sit.
    The umpire threw me out of the game.
    I've got a three-match ban for that tackle.
  meet a bad sport: |
    He lost and walked off without shaking hands.
    she flipped the board when i won
    They laughed in our faces and mocked our keeper.
    My opponent smashed his racket and said I got lucky.
    Forty points up on children and still pressing.
    He quit the match just before I could finish it.
    She blamed the wind, the court and me.
  have a selfish teammate: |
    I was wide open and he shot from halfway again.
    she never passes, ever
    He takes every free kick and all the credit.
    Our fourth left mid-round and we got flattened.
    She only plays for her own stats.
    He won't track back and leaves us to do his running.
    My doubles partner poaches every ball.
  be berated by a coach: |
    Coach called me useless in front of the whole squad.
    got screamed at for twenty minutes over one pass
    She made us run until we threw up for losing.
    He grabbed the boy's helmet and bawled in his face.
    The trainer told her she was a waste of a lane.
    When the manager blamed me in the dressing room.
    Our coach tore into us and kicked the bottles.
  see fans behave badly: |
    Supporters hurled flares and seats onto the pitch.
    They made monkey noises at the winger.
    grown men spitting at a teenage player
    Hooligans wreck town centre before match
    The away end booed through the minute's silence.
    A parent ran on and punched the referee.
    They sang about the disaster to taunt us.
  see one's team not try: |
    They strolled about like it was a testimonial.
    not one of them broke sweat, disgraceful
    Millionaires who can't be bothered to run.
    Our defence just stood and watched.
    No fight, no plan, no pride in the shirt.
    They gave up after the first goal.
    She paid eighty dollars to watch her team go through the motions.
  see a star join a rival: |
    He kissed our badge and then signed for them.
    of all the clubs she could have gone to
    Captain crosses city to join arch-enemy
    He swore he'd never leave, and there he is in their shirt.
    We raised him from a boy and he's gone to that lot for money.
    She forced a move to the team we hate most.
    Fans burn jerseys after idol defects
  watch a dull game: |
    Ninety minutes and not one shot.
    sideways, backwards, sideways, zzz
    Both teams punted all afternoon.
    The highlight was a pigeon on the pitch.
    The cars went round in the same order for two hours.
    He nodded off somewhere in the second half.
    Twelve rounds of hugging.
  lose a game to a glitch: |
    The server kicked me one kill from winning.
    lag spike and i'm dead
    Her save corrupted after sixty hours.
    I fell through the map in the final round.
    His controller disconnected during the penalty.
    The game froze and counted it as a loss.
    We were ahead when the match crashed.
  sport ahead: |
    A whole summer of sport to come.
    The games open in a week and I've booked the sofa.
    ski trip with the club next month, skis waxed
  have a big match coming: |
    Three hours till kickoff!
    it's derby day
    She has thought of nothing but Saturday's final all week.
    Scarf on, pub booked, bring it on.
    One more sleep until the title fight.
    The whole town is decked out for tomorrow's tie.
    Game seven tonight, let's go.
  have a season starting: |
    Football's back this weekend!
    ten days till opening day
    New kit, new fixtures, everyone on zero points.
    He oiled his bat for the first match of the summer.
    The long off-season is nearly over.
    Our league starts up again on Tuesday and I'm itching to play.
    She pinned the new schedule to the fridge.
  get tickets for a match: |
    I got two for the final!
    we're going to the game, right behind the dugout
    Her name came up in the ballot for centre court.
    My season pass arrived today.
    He opened the envelope and found seats for the derby.
    Taking my son to his first match next week.
    Ringside, row two, booked.
  sign a star player: |
    We've actually signed him!
    welcome to the club, can't wait to see her play
    The best striker in the league is ours.
    Our captain has committed for five more years.
    We landed the top pick in the draft.
    Fans flock to greet record buy
    With that arm on our roster, look out next season.
  back one's team to win: |
    I've got a feeling we're going all the way.
    come on you reds, you've got this
    Nobody is stopping us this season.
    She's certain her side will do it on Sunday.
    Two-nil to us, I'm calling it.
    We're only one down, we can still turn it round.
    Let's go girls, bring it home!
  train for an event: |
    Week six of the marathon plan.
    entered my first triathlon, twelve weeks to get ready
    She is in the pool at five every morning for the trials.
    I'm building up the miles for the big ride in June.
    He has started camp for the October fight.
    We're doing hill repeats with the race in mind.
    Long run done, one month to go.
  be about to compete: |
    My heat is next and my stomach's in knots.
    tryouts in the morning, can't sleep
    She settled into the blocks and waited for the gun.
    He placed the ball on the spot and stepped back.
    We stood in the tunnel listening to the crowd.
    They've called my name for the mat.
    Five minutes to the start and my mouth is dry.
  watch a close finish: |
    Level with a minute left.
    penalties. i can't watch
    Two needed off the last ball.
    They came off the final bend stride for stride.
    She gripped his arm as the kicker lined it up to win.
    Fifth set, six all.
    Bases loaded, two out, full count.
  await a transfer or draw: |
    Two hours of the window left and still no announcement.
    who will we get in the next round
    The balls are in the bowl and we're number twelve.
    He sat by the phone on draft night.
    They say she's having a medical, nothing official yet.
    Team sheet's out in ten minutes.
    I've been tracking his flight all day to see if he signs.
  take a daring leap: |
    The plane door opened and it was my turn.
    toes over the edge, cord on my ankles, here goes
    She stood on the ten-metre board and counted to three.
    He pushed off down the steepest run on the mountain.
    I leaned back over the cliff on the rope.
    We ran off the hill and the glider took us.
    Doing my first parachute jump in an hour.
  see an upset: |
    Part-timers knock out the champions
    A qualifier has beaten the top seed.
    no way did the bottom team just win that
    Hundred-to-one shot takes the big race
    Nobody gave them a prayer and they won.
    The unbeaten champ was floored by a late stand-in.
    Every bracket in the country just got busted.
  see an astonishing play: |
    He beat five men and chipped the keeper.
    did she just do that, from her own half
    He caught it one-handed, falling backwards.
    I've watched that shot twenty times and still don't get how.
    She hit the winner between her legs.
    A full-court heave, nothing but net.
    The gymnast landed something no one had ever tried.
  see good sportsmanship: |
    She stopped to help a fallen rival over the line.
    He told the referee it wasn't a penalty.
    the winners went straight over to console the keeper, class
    The home crowd stood to applaud the opposition.
    He called the foul on himself and lost the title by it.
    They shared the gold rather than jump off.
    Her opponent lent her a racket.
  see a player give everything: |
    He ran until he couldn't stand.
    she finished with a broken toe, warrior
    They lost but never stopped fighting.
    He threw himself in front of every shot.
    She crawled the last fifty metres.
    Those girls had nothing left at the whistle.
    Bandaged and limping, the captain chased every ball.
  stand by a team: |
    Forty years in the same seat, through thick and thin.
    down or not, i'll be there next season
    She has never missed a home game, even in the worst years.
    We'll sing for them whatever the score.
    I'm sticking with the manager.
    Five thousand travelled to back a side already relegated.
    My club till I die.
  rely on a teammate: |
    With her in goal I never look behind me.
    he's always there when i need the pass
    My belayer has never once let me down.
    Coach kept faith in me through the bad spell.
    We'd run through walls for each other.
    Give him the ball and you know it's safe.
    She knew her partner would cover the net.
  be cheered by the crowd: |
    The whole stand was singing my name.
    strangers shouting me on got me through mile 24
    A roar went up as she entered the stadium.
    They carried him off on their shoulders.
    Thousands lined the route for our open-top bus.
    I came off to everyone on their feet.
    The kids held up a banner with my number on it.
  meet a sporting hero: |
    My idol stopped and signed my shirt.
    just got a selfie with the captain!!
    The champion gave her his wristband.
    I shook hands with the man whose poster was on my wall.
    Our son got to walk out with his favourite player.
    She chatted to me for five minutes, an actual gold medallist.
    The keeper threw me his gloves.
  return from injury: |
    First game back after nine months.
    physio says i can run again
    She stepped on court for the first time since the operation.
    The knee held up for the full ninety.
    Captain makes long-awaited comeback
    He's out of the boot and training with the squad.
    Five pain-free miles today.
  have a good workout: |
    Legs like jelly and I feel brilliant.
    smashed leg day
    She came out of the pool glowing.
    Six easy miles and everything flowed.
    That spin class was just what I needed.
    He racked the last set with energy to spare.
    Up at six, gym done, buzzing.
  play for fun: |
    We kicked a ball about until it got dark.
    pickup hoops with the guys, nobody keeping score
    She and her dad threw a frisbee on the beach.
    Rounders in the park with all the cousins.
    We mostly laughed our way round the crazy golf.
    Jumpers for goalposts, same as ever.
    They knocked a shuttlecock over the washing line all evening.
  let fitness slide: |
    I haven't been to the gym since January.
    skipped my run again
    Her bike has become a clothes rack.
    One flight of stairs and I'm puffing, and I used to race.
    He keeps paying for a membership he never uses.
    I hit snooze instead of swimming all week.
    We said we'd walk every day and managed twice.
  remember sporting glory days: |
    I still have the programme from that final.
    Dad used to lift me over the turnstile at the old ground.
    found my under 12s medal, what a summer that was
    He can name that whole side forty years on.
    We talked all night about the season we went unbeaten.
    The smell of liniment takes her back to the old clubhouse.
    They don't make players like the ones I grew up watching.
  envy another athlete: |
    She barely trains and still beats me.
    wish we had their owner and their stadium
    He watched his old teammate lift the cup that might have been his.
    Why does my brother get all the talent?
    Their fans get a parade every year and we get nothing.
    That should be me up on that podium.
    Everyone in my running group is faster and I can't stand seeing their times.
  win a sports bet: |
    My horse came in at twenty to one.
    all six legs of the parlay hit
    She drew the winner in the office sweep.
    That late goal just made me three hundred quid.
    He backed the outsider and collected.
    I topped our fantasy league and took the pot.
    A fiver on the draw paid for our weekend.
  lose a sports bet: |
    My horse fell at the last.
    one leg short on the parlay again
    She tore up her slip.
    That late goal just cost me three hundred quid.
    He backed the favourite and lost the lot.
    I left my top scorer on the fantasy bench and lost by two.
    There goes my stake.
  see training pay off: |
    The hill that used to finish me is easy now.
    three months of lifting and i can see muscles
    She noticed she was no longer at the back of the group.
    All those early mornings are showing in my times.
    He can touch his toes for the first time in years.
    Coach says I'm twice the player I was in spring.
    Our drills finally worked in a real match.
  be picked last for games: |
    I was always the one left standing when they chose sides.
    The captains argued over who had to take her.
    last pick in gym class again
    He stared at his shoes as every other name was called.
    They groaned when I was put on their team.
    Nobody wanted me as a partner in PE.
    They said they'd rather play one short than have him.
