# Sport and games: winning, losing, foul play, following a team and keeping fit.
source: model-written
classes:
  match official: referee, ref, umpire, linesman
  sporting title: championship, title (championship), cup (trophy), league (contest), trophy, final, tournament, super bowl, world cup, world series
situations:
  # Winning
  sporting victory: {is: achieving something}
  win a match: {is: sporting victory, was: finish in first place, say: i win <contest>; we win; get the win; we beat them; get three points; come|finish first in <contest>; get|take|win first place; cross line first}
  see one's team win: {is: sporting victory, feel: 0.75 joy 0.85 pride 0.4, say: my <team> win; what a win; big|huge win tonight|today; another win for}
  win a championship: {is: sporting victory, feel: 0.9 joy 0.95 pride 0.7, say: win <sporting title>; we be champions; lift trophy|cup; crown champion; clinch title|championship|division}
  win a medal: {is: sporting victory, feel: 0.8 joy 0.85 pride 0.75, say: win medal|gold|silver|bronze; take home gold; get gold medal; podium finish}
  win by a wide margin: {is: sporting victory, feel: 0.75 joy 0.8 pride 0.6 dominance 0.4, say: we hammer|<outdoing verb> them; blowout win; clean sweep; cruise to victory|win}
  win at the last moment: {is: sporting victory, feel: 0.8 joy 0.9 surprise 0.55, say: last minute winner; injury|stoppage time winner; buzzer beater; win in overtime; win on penalties; walk off homer|win}
  come from behind to win: {is: sporting victory, feel: 0.8 joy 0.85 surprise 0.5, say: come from behind to win; come back to win; comeback win|victory; what a comeback}
  beat a rival: {is: sporting victory, say: beat our rivals; win derby; bragging rights; finally beat <someone>}
  reach the next round: {is: sporting victory, feel: 0.7 joy 0.75 anticipation 0.5, say: make playoffs|finals; reach final|semifinal; through to final|semis; qualify for final|nationals|olympics|playoffs; advance to next round}
  go up a division: {is: sporting victory, say: win promotion; promoted to premier league; top of league; move into first place}
  go on a winning run: {is: sporting victory, feel: 0.7 joy 0.7 optimism 0.5 pride 0.4, say: winning|win streak; win <number> in a row; unbeaten run; undefeated season}
  end a losing run: {is: trouble over, say: snap|end losing streak; first win of season; avoid relegation; end title|trophy drought}
  see a loved one win: {is: sporting victory, feel: 0.8 joy 0.8 pride 0.85, say: my <family member> win <contest>; my child score; my child make team; my child win medal|trophy}
  sporting feat: {is: achieving something}
  score a goal: {is: sporting feat, say: score goal|touchdown|try; score winner; winning goal|shot|basket; hat trick; what a goal}
  make a perfect hit: {is: sporting feat, say: hit home run; hole in one; hit bullseye; score century; bowl perfect game}
  make a great save: {is: sporting feat, say: save penalty; keep clean sheet; what a save|catch; pitch shutout}
  set a personal best: {is: sporting feat, say: personal best|record; new pb|pr; beat my time|record; my fastest time|mile}
  break a sporting record: {is: sporting feat, feel: 0.7 joy 0.7 surprise 0.4 awe 0.4 pride 0.4, say: break|set|<outdoing verb> world record; break|<outdoing verb> record; set new record}
  finish a long race: {is: sporting feat, say: finish|complete marathon|triathlon|ironman; run my first 5k|10k|marathon; cross finish line}
  make the team: {is: sporting feat, say: make the team|squad|varsity; pick|select me for team|squad; make starting lineup; get drafted; call me up to national team}
  be made captain: {is: sporting feat, feel: 0.75 joy 0.75 pride 0.75 trust 0.3, say: make|name me captain; name me mvp; player of the match|year|season; hall of fame}
  master a sporting skill: {is: sporting feat, say: earn|get black belt; finally land trick|jump|flip; learn to swim; catch my first wave; do my first pull up}

  # Losing
  sporting defeat: {is: setback, feel: -0.55 sadness 0.65 anger 0.25}
  lose a match: {is: sporting defeat, say: lose <contest>; suffer defeat; tough loss; drop points at home}
  see one's team lose: {is: sporting defeat, say: my <team> lose; we lose again; another loss|defeat; lose home game}
  lose a final: {is: sporting defeat, feel: -0.7 sadness 0.8 anger 0.2, say: lose <sporting title>; lose in final; fall at final|last hurdle; title hopes end|fade}
  lose by a wide margin: {is: sporting defeat, feel: -0.65 sadness 0.55 anger 0.35 shame 0.45, say: get thrashed|hammered|trounced; heavy|crushing defeat; blowout loss; get swept}
  lose at the last moment: {is: sporting defeat, feel: -0.65 sadness 0.7 anger 0.35 surprise 0.3, say: lose on penalties; lose in overtime; lose in last minute|second; lose by one point; concede in last minute}
  throw away a lead: {is: sporting defeat, feel: -0.6 anger 0.6 sadness 0.45, say: blow|squander lead; throw away lead|game|match; we bottle it; choke in playoffs|final}
  be knocked out of a contest: {is: sporting defeat, say: knocked out of <sporting title>; eliminate from playoffs|tournament|competition; crash out of; miss playoffs; fail to qualify; our season be over}
  go down a division: {is: sporting defeat, say: get|be relegated; relegation zone; bottom of league}
  go on a losing run: {is: sporting defeat, feel: -0.55 sadness 0.55 anger 0.35 pessimism 0.5, say: losing streak; lose <number> in a row; winless season|run; can not buy win}
  finish in last place: {is: sporting defeat, feel: -0.5 sadness 0.55 shame 0.45, say: come|finish last in <contest>; dead last; finish in last place}
  just miss a medal: {is: sporting defeat, say: miss out on medal|podium|gold; settle for silver|second|draw; pipped at post}
  fail to finish a race: {is: sporting defeat, say: drop|pull out of race|marathon; not finish race|marathon; get disqualified; have to forfeit}
  miss a sitter: {is: sporting defeat, feel: -0.5 anger 0.45 sadness 0.45, say: miss penalty|sitter; miss open goal|net; miss field goal; miss easy shot|putt|layup}
  cost one's team the game: {is: own mistake, feel: -0.6 sadness 0.55 shame 0.55 guilt 0.5, say: own goal; cost us game|match; let my team down; i drop catch|baton}
  be cut from the team: {is: being rejected, say: cut|drop me from team|squad; not make team|squad; kick me off team; not get picked}
  sit on the bench: {is: being rejected, feel: -0.45 sadness 0.5 anger 0.4, say: benched me; get benched; warm the bench; not get playing time; coach not play me}
  miss games through injury: {is: setback, feel: -0.6 sadness 0.65 fear 0.25, say: out for the season; season|career ending injury; tear acl|hamstring|achilles; sidelined with|by injury; ruled out with injury}
  see a player badly hurt: {is: suffering of others, feel: -0.6 fear 0.6 sadness 0.55, say: stretchered|carted off; collapse on pitch|field|court; go down injured; limp off}
  give up a sport: {is: loss, say: hang up my boots|skates|gloves; never play again; have to quit team|football|running}
  see a favourite player go: {is: parting, say: favourite|favorite player leave|retire; trade our best player; sell our best player; farewell match|game; last game for club}
  have a match called off: {is: letdown, say: postpone|abandon match|game; call off match|game|race; cancel season|marathon|tournament}

  # Foul play
  injustice in sport: {is: unfair treatment}
  suffer a bad call: {is: injustice in sport, say: bad|blown|terrible call by; <match official> be blind; never a penalty|foul; <match official> rob|cost|screw us; <match official> miss foul|call; that be not offside}
  have a goal disallowed: {is: injustice in sport, say: disallow goal|try; rule out goal; var overturn|ruin; call back touchdown; deny clear penalty}
  face biased judging: {is: injustice in sport, say: biased <match official>; <match official> favour|favor; judges rob; rigged <contest>}
  be fouled on purpose: {is: injustice in sport, say: dirty tackle|hit|player|play; cheap shot; foul|trip|elbow me on purpose; deliberate foul|handball}
  play against a cheat: {is: being cheated, say: opponent cheat; cheat to win; cheat at cards|chess|golf|monopoly; use aimbot; hacker in lobby}
  see a player fake a foul: {is: moral offence, feel: -0.5 disgust 0.6 anger 0.55 contempt 0.5, say: dive for penalty; fake|feign injury; blatant dive|flop; time wasting}
  hear of doping: {is: moral offence, say: doping scandal|ban; fail drug test; test positive for steroids; strip of medal|title}
  hear of match fixing: {is: moral offence, say: match fixing; fix match|fight; bribe <match official>; ball tampering}
  be sent off: {is: setback, feel: -0.5 anger 0.6 sadness 0.3, say: get red card; get sent off; eject from game; foul out}
  meet a bad sport: {is: inconsiderate behaviour, say: sore loser; refuse to shake hands; rage quit; run up the score; taunt opponent}
  have a selfish teammate: {is: inconsiderate behaviour, say: hog ball; ball hog; never pass ball; teammate quit|leave mid}
  be berated by a coach: {is: being insulted, say: coach <shouting verb> at me; coach blame|humiliate me; make us run laps}
  see fans behave badly: {is: moral offence, say: racist chant; fans riot|brawl; throw bottles|coins at players; crowd trouble}
  see one's team not try: {is: poor quality, feel: -0.6 anger 0.6 disgust 0.45, say: can not defend; no effort from players; <dismissing verb> the manager|coach; boo off pitch|field; defence|defense be asleep}
  see a star join a rival: {is: being betrayed, feel: -0.7 anger 0.75 sadness 0.45 disgust 0.35 contempt 0.4, say: sign for|with rival; join our rivals; demand trade|transfer}
  watch a dull game: {is: tedious time, say: goalless|scoreless draw; nil nil; no shots on target; park the bus}
  lose a game to a glitch: {is: hassle, say: lose because of lag; disconnect mid match|game; lose my save|progress; stuck on level}

  # Before and during
  sport ahead: {is: treat ahead}
  have a big match coming: {is: sport ahead, say: game|match day; big game|match tonight|tomorrow; ready for kickoff; countdown to kickoff; bring on the final}
  have a season starting: {is: sport ahead, say: season start|begin tomorrow|soon; football|baseball|hockey|basketball be back; opening day; season opener}
  get tickets for a match: {is: sport ahead, say: get tickets to|for game|match|final; get season ticket; courtside|ringside seats; going to wembley}
  sign a star player: {is: sport ahead, say: new signing; sign star|striker|quarterback; sign contract extension; first round pick}
  back one's team to win: {is: sport ahead, feel: 0.5 anticipation 0.65 trust 0.4 optimism 0.7, say: this be our year; we can win this; we be going to win; root|cheer for my <team>}
  train for an event: {is: making plans, feel: 0.3 anticipation 0.65 optimism 0.3, say: train for marathon|race|triathlon|fight; sign up for marathon|race|5k|10k; start training}
  be about to compete: {is: ordeal ahead, feel: -0.05 fear 0.5 anticipation 0.6 anxiety 0.45, say: on the starting line|blocks; before my race|fight|match; tryouts|trials tomorrow; step into ring; step up to take penalty}
  watch a close finish: {is: awaiting news, feel: 0.05 anticipation 0.8 fear 0.35 anxiety 0.4, say: down to the wire; penalty shootout; go to extra time; neck and neck; match point; photo finish}
  await a transfer or draw: {is: awaiting news, say: transfer deadline|rumour|rumor; trade deadline; draft day|night; wait for lineup|draw}
  take a daring leap: {is: ordeal ahead, feel: 0.15 fear 0.6 anticipation 0.5 joy 0.3, say: first skydive; bungee jump; jump out of plane; top of diving board}
  see an upset: {is: unexpected event, say: underdog win|beat; shock win|defeat|exit; stun champion|favourite|favorite; pull off upset; giant killing}
  see an astonishing play: {is: marvellous sight, say: bicycle|overhead kick; score from halfway; half court shot; one handed catch}

  # Fellowship and fitness
  see good sportsmanship: {is: admirable deed, say: help opponent|rival up; help runner finish; gracious in defeat; guard of honour|honor; show sportsmanship}
  see a player give everything: {is: admirable deed, say: leave it all on field|pitch|court; play one's heart out; play through pain|injury; fight to final whistle}
  stand by a team: {is: keeping faith, say: win or lose; lifelong fan|supporter; behind the team; trust the process}
  rely on a teammate: {is: relying on someone, say: safe pair of hands; teammates have my back; coach believe in me; play for each other}
  be cheered by the crowd: {is: happy occasion, feel: 0.75 joy 0.8 pride 0.5, say: crowd go wild; crowd roar|erupt|cheer; chant my name; cheer me on; victory parade|lap}
  meet a sporting hero: {is: happy occasion, say: meet favourite|favorite player; sign my jersey|shirt|ball; catch foul ball}
  return from injury: {is: trouble over, say: back from injury; cleared to play; back in training; first run since injury}
  have a good workout: {is: simple pleasure, feel: 0.55 joy 0.55 pride 0.3, say: good|great workout; runner's high; <outdoing verb> my workout; hit my step goal}
  play for fun: {is: time together, say: have kickabout; shoot hoops; play catch with; pickup game}
  let fitness slide: {is: own mistake, feel: -0.3 sadness 0.3 guilt 0.4, say: skip gym|workout again; so out of shape; break my streak}

  # Known by their examples alone
  remember sporting glory days: {is: simple pleasure, feel: 0.4 joy 0.5 sadness 0.25 sentimentality 0.75}
  envy another athlete: {is: misfortune, feel: -0.4 sadness 0.4 anger 0.35 envy 0.8}
  win a sports bet: {is: windfall gain}
  lose a sports bet: {is: setback, feel: -0.5 sadness 0.5 anger 0.4}
  see training pay off: {is: achieving something, feel: 0.65 joy 0.65 pride 0.65 optimism 0.4}
  be picked last for games: {is: being rejected, feel: -0.5 sadness 0.6 shame 0.55}
