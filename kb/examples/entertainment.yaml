# Sentences in which each situation of entertainment holds.
source: model-written
examples:
  audience is bored: |
    Half the row was scrolling their phones.
    I started counting the ceiling tiles during act two.
    A yawn from beginning to end.
  fall asleep at a show: |
    I woke up as the credits rolled.
    dozed off twice and missed nothing
    My husband was snoring by the second act.
    Three pages of this and I'm out like a light.
    Her chin sank to her chest during the overture.
    Better than any sleeping pill.
    We could barely keep our eyes open through it.
  watch the clock at a show: |
    I checked the time every five minutes.
    thought it was nearly over and only 40 mins had passed
    He counted the songs left in the programme.
    Ninety minutes that felt like a week.
    I kept looking at how many pages were left.
    We were praying for the curtain.
    She paused it just to see how much more there was.
  walk out of a show: |
    We left at the interval and didn't go back.
    first film i've ever walked out of
    People were heading for the exits after twenty minutes.
    She picked up her coat in the middle of the second song.
    I lasted half an hour and went to the pub.
    He'd had enough and edged out along the row.
    We didn't stay to see how it ended.
  give up on a story: |
    I got to page eighty and put it in the charity bag.
    dnf at 30%
    We switched off after two episodes.
    She has started it three times and never got past chapter four.
    Life's too short, I've dropped this series.
    He shut the book for good halfway through.
    Couldn't make myself finish it.
  skip through a story: |
    I flicked past whole chapters and lost nothing.
    watched it at double speed just to be done
    She jumped to the last ten pages.
    My thumb was on fast forward for most of it.
    Only two tracks I don't skip.
    He skimmed all the battle scenes.
    You can miss episodes three to seven, we did.
  story drags: |
    It takes three hundred pages for anything to happen.
    could have been an hour shorter
    The middle section crawls.
    One episode's worth of plot stretched over ten.
    Endless scenes of people staring out of windows.
    The pace is glacial.
    Just when you think it's ending, there's another half hour.
    So much padding, so little story.
  want the hours back: |
    That's an evening I'll never see again.
    can i get a refund on my time
    I could have cleaned the oven instead and enjoyed it more.
    Eight seasons, for that.
    She wished she had never pressed play.
    We paid a babysitter to endure this.
    Three hours of my life down the drain.
  forget it at once: |
    By the car park I couldn't have told you the plot.
    apparently i've already seen this, no memory of it
    Not one tune stuck.
    It washes over you and leaves nothing.
    She finished it last week and can't name a character.
    In one ear and out the other.
    I felt nothing and have not thought of it since.
  work is badly made: |
    Clumsy direction and a script like a shopping list.
    The editing is a shambles.
    Amateurish from the first page to the last.
  see the ending coming: |
    I knew who did it by chapter two.
    called the twist in the first five minutes
    Every beat is exactly what you expect.
    She was saying the lines before the actors did.
    Of course the best friend is the traitor.
    No surprises for anyone who has ever seen a film.
    The big reveal is signposted from the start.
  plot makes no sense: |
    Why didn't they just call the police?
    he's dead in one scene and fine in the next, no explanation
    The story contradicts itself at every turn.
    We had no idea what was going on, and neither did the writers.
    Subplots appear and vanish at random.
    The timeline simply doesn't add up.
    You could drive a bus through the gaps in logic.
  care for no character: |
    They could all have died and I'd have shrugged.
    the heroine has the personality of a spoon
    Everyone is a stereotype with a name.
    I couldn't tell the brothers apart and didn't want to.
    There's nobody to root for.
    She found the whole cast of people flat and tiresome.
    Six hundred pages and he never becomes a person.
  actors go through the motions: |
    The lead looks like he's waiting for his cheque.
    she has one facial expression
    They deliver every line as if reading it off a card.
    The lovers seem to have met that morning.
    I've seen more life in a school nativity.
    The cast visibly wants to be elsewhere.
    His accent comes and goes and his eyes stay dead.
  jokes get no laugh: |
    A comedy, and the cinema was silent.
    didn't even smile
    Every punchline died in the air.
    The comic waited for a laugh that never came.
    The gags are stale and go on too long.
    We sat stony-faced for the whole set.
    It thinks it's hilarious and it isn't.
  effects look fake: |
    The monster looks like a twenty-year-old video game.
    you can see the wires lol
    The baby is obviously a doll.
    The sets wobble when a door shuts.
    His de-aged face is pure rubber.
    They are plainly standing in front of a screen.
    The explosions seem pasted on.
  dialogue is drowned: |
    I needed subtitles for my own language.
    whisper whisper EXPLOSION, can't hear a word
    The score buries every line.
    The bass swamped her voice completely.
    The battle is so murky we couldn't see who was who.
    He mutters all his speeches into his collar.
    From row M not a syllable was audible.
  book is unedited: |
    There's a spelling mistake on nearly every page.
    the hero's name changes halfway through
    Did anyone proofread this?
    Whole paragraphs are printed twice.
    The grammar made her reach for a red pen.
    Commas are scattered at random and the tenses wander.
    It reads like notes nobody revised.
  songs all sound alike: |
    Twelve tracks and I can't tell one from another.
    same beat, same four chords, whole album
    Her voice is processed into a robotic whine.
    I thought the record was stuck on one song.
    It all blurs into one long drone.
    He has written the same ballad ten times.
    Generic, grating noise from start to finish.
  work repeats an older one: |
    It's the first film again with a bigger budget.
    another remake nobody asked for
    She has been writing the same novel for years.
    Every idea is lifted from better shows.
    Part seven, and they're still flogging it.
    Same villain, same heist, same jokes.
    A tired copy of a copy.
  adaptation betrays the book: |
    They cut my favourite character and changed the ending.
    did the writers even read the novel
    All that made the original special is gone.
    The film turns a subtle story into car chases.
    She hardly recognised the book she loved.
    They kept the title and threw away the rest.
    Stick to the novel, the series mangles it.
  ending lets it down: |
    Brilliant until the last twenty minutes.
    all that build up for THAT finale
    It just stops, with nothing resolved.
    The final season undid everything.
    He tied it all up in three hurried pages.
    We followed the mystery for years and the answer was nonsense.
    The last chapter spoiled the whole book for her.
  film flops: |
    It cost two hundred million and made nine.
    Musical closes after four nights
    we were the only two in the cinema on opening weekend
    The reviewers tore it to shreds.
    His comeback album sank without trace.
    Blockbuster pulled after dismal takings
    One star from every paper.
  scene turns the stomach: |
    The bit with the eyeball made me gag.
    do not eat while watching episode three
    The camera lingers on every severed limb.
    She covered her face during the surgery scene.
    I had to put the book down at the torture chapter, feeling sick.
    Buckets of guts for no reason.
    Someone in our row retched.
  audience is gripped: |
    You could have heard a pin drop in the theatre.
    Totally absorbing, I forgot my tea.
    We were riveted.
  cannot put a book down: |
    I finished it at four in the morning.
    missed my stop because of this book
    She read it while stirring the dinner.
    Five hundred pages in two days.
    I kept saying one more page and then it was dawn.
    He took it to the bath, the bus and the table.
    The chores went undone until I reached the end.
    Devoured it in an afternoon.
  sit on the edge of the seat: |
    I forgot to breathe for the last half hour.
    the tension in that episode, no nails left
    It had us guessing until the final frame.
    She leaned closer and closer to the screen.
    My heart pounded through the whole heist.
    The suspense never lets up.
    His popcorn sat untouched as the clock ticked down.
  be hooked from the start: |
    It had me from the opening line.
    five minutes in and i'm obsessed
    One chapter and she was lost to the world.
    The first scene seizes you by the collar.
    By the end of the pilot we were all in.
    From the first chord he knew this was his band.
    I read page one in the shop and had to buy it.
  binge a series: |
    We got through all ten episodes on Sunday.
    yes i am still watching, stop asking
    She meant to watch one and saw the sun come up.
    Three seasons in a week.
    I've not left the sofa since I started this show.
    He tore through the entire box set.
    We kept letting the next one play.
  show flies by: |
    Three hours felt like thirty minutes.
    wait it's over already? i wanted more
    Not a slack moment in it.
    She couldn't believe it was the interval.
    I slowed down so the book would last.
    We'd have happily sat through another hour.
    The evening was gone in a blink.
  go back to a work: |
    This is my sixth time through and I still find new things.
    annual rewatch time
    Her copy has fallen apart from rereading.
    We went back to see it the very next night.
    I put it on whenever I need cheering up.
    He knows every scene and still never misses it.
    Bought it again because I wore out the tape.
  play a song on repeat: |
    I've played this track forty times today.
    this album hasn't left my ears all week
    She starts it again before it has finished.
    The neighbours must know the chorus by now.
    We belt it out on every car journey.
    He wore a groove in side one.
    Can't get enough of this tune.
  lose hours to a game: |
    I sat down for ten minutes and it was 3am.
    300 hours in and still finding stuff
    One more turn, she said, all night.
    This game has eaten my weekend and I regret nothing.
    He forgot to have dinner building his city.
    So addictive I think about it at work.
    We played until the batteries died.
  audience is moved: |
    It touched something deep in me.
    We left the theatre unable to speak.
    A beautiful, humane piece of work.
  laugh all the way through: |
    My cheeks ached by the interval.
    snorted on the train reading this
    We were howling from the first scene.
    She had to pause it to get her breath back.
    A gag a minute and they all land.
    He was doubled over, wiping his eyes.
    Funniest thing I've seen in years.
    The whole room was in hysterics.
  weep at a story: |
    I sobbed through the last chapter.
    that ending wrecked me, in the best way
    The whole cinema was sniffling.
    He pretended he had something in his eye.
    Her tears dripped on the page when the old dog came home.
    I got through a box of tissues.
    The reunion scene gets me every time.
  get chills from music: |
    The hairs on my arms stood up when the choir came in.
    that high note, shivers
    The first chord went right down his spine.
    Her voice filled the hall and I tingled all over.
    When the strings swell I can hardly breathe.
    We stood transfixed by the harmonies.
    Goosebumps at the key change, every time.
  story stays with one: |
    Weeks later I'm still turning it over.
    can't stop thinking about that film
    It changed how she saw her own mother.
    I read it at sixteen and have carried it ever since.
    We talked about it the whole way home and again at breakfast.
    That last image won't leave him.
    I'm a different person for having read it.
  characters come alive: |
    I felt I'd known these people all my life.
    i miss them like real friends
    Even the minor figures breathe.
    You can smell the streets she describes.
    He caught himself worrying about the heroine at work.
    They are flawed, funny and utterly believable.
    I was right there in the boat with them.
  actor steals the show: |
    You can't look at anyone else when she's on.
    give that man every award
    He vanishes completely into the part.
    The understudy was a revelation.
    Ten minutes of screen time and she owns the film.
    The performance of a lifetime.
    With one glance he says more than the script.
  work brings back childhood: |
    The theme tune came on and I was seven again.
    this song is every school disco i ever went to
    Mum used to read me this very book.
    He heard the start-up chime and was back in his old bedroom.
    Saturday mornings, cereal and these cartoons.
    We wore out this tape in Dad's car.
    She still knew all the words from when she was small.
  work lives up to its name: |
    Everyone said it was brilliant and they were right.
    for once the hype is deserved
    The sequel is every bit as good as the first.
    Sixty years on it hasn't aged a day.
    They got the book exactly right.
    Now she understands why it's called a classic.
    Worth every day of the wait.
  twist catches one out: |
    The narrator was the killer all along!
    WHAT was that last episode, jaw on the floor
    I gasped out loud at the reveal.
    She flipped back to see how she'd missed it.
    Never in a million years would I have guessed.
    The whole cinema went, no!
    The last page turns everything upside down.
  film frightens the viewer: |
    I had to check under the bed afterwards.
    watched it alone, big mistake, every light is on
    She screamed when the face appeared in the mirror.
    He spent half the film behind a cushion.
    That book gave me nightmares for a week.
    We clutched each other through the cellar scene.
    I didn't dare go upstairs after that episode.
  fan is let down: |
    They've recast the lead and it's not the same.
    My favourite podcast has gone behind a paywall.
    The author says she'll never finish the trilogy.
  series is cancelled: |
    They've pulled the plug after one season.
    no season 3, we'll never know what happened
    Network drops cult drama
    Every show I love gets the chop.
    Her favourite sitcom won't be coming back.
    They scrapped it on a cliffhanger.
    The petition failed and the series is dead.
  series comes to its end: |
    That was the last one ever and I feel empty.
    finished the final book, what do i do with my life now
    Eleven years with these characters, and it's goodbye.
    She sat through the closing credits, not wanting to move.
    Sunday nights won't be the same without it.
    The cast took their final bow.
    We've no episodes left.
  band splits up: |
    My favourite group has called it a day.
    the singer's quit, it's over
    There will be no more albums, they announced.
    She never got to see them live and now she never will.
    Rock veterans disband after thirty years
    Indefinite hiatus, and we all know what that means.
    Tonight was their last ever gig.
  have the ending given away: |
    My coworker told me who dies.
    thanks for the spoiler, i was one episode away
    The blurb reveals the murderer.
    He blurted out the twist in the queue.
    The trailer shows the entire plot.
    She saw the result in a headline before she could watch.
    Someone had written the culprit's name on page one.
    He told me who the killer was when I had one chapter left.
    She blurted out the score before I'd watched the match.
    thanks for the spoiler, i was one episode from the end
    With one remark he robbed her of the whole last act.
    Someone posted the twist with no warning.
    My aunt let slip about the party and ruined the surprise.
    A man leaving the cinema announced who dies.
    I'd avoided it all week and my coworker just said it.
  release is put back: |
    The game's been pushed to next year.
    album delayed AGAIN
    The sequel has slipped another eighteen months.
    She had booked the day off and now the launch has moved.
    Premiere shelved until autumn
    Still no sign of the book promised for last spring.
    The tour dates have all been shifted to the winter after next.
  title leaves the service: |
    They took it down when I was halfway through season four.
    my comfort show's gone from streaming
    The album has vanished from my library.
    It's blocked where we live.
    She went to rewatch it and it had been pulled.
    The film I paid for has been removed.
    They're shutting the servers and delisting the game.
  release ahead: |
    The festival line-up is out and it's stacked.
    New game launches Friday and I've preloaded it.
    The exhibition I've been waiting for opens next month.
  new season is coming: |
    My show's back on Thursday!
    season two confirmed!!
    She's rewatching everything before the new episodes land.
    Two hours until the premiere, snacks ready.
    Hit drama to return in spring
    They've started filming the sequel.
    We're counting the days to the next series.
  new record or book is coming: |
    Her first album in six years is out at midnight.
    preordered the new novel, come on october
    The teaser has dropped and I've watched it ten times.
    He has the publication date circled.
    They've been in the studio and a single's due Friday.
    Only a week until the final volume.
    New music soon, they posted, and I'm ready.
  be left on a cliffhanger: |
    You can't end it there!
    who was at the door?? a whole year to find out
    The screen went black just as the gun fired.
    She turned the page and it said, to be continued.
    I have to know if he survives.
    We've been swapping theories since the finale.
    The book stops with the letter still unopened.
  have tickets for a show: |
    Got them! Row C!
    seeing my favourite band in nine days
    She has the theatre tickets propped on the mantelpiece.
    We made it through the queue and we're going.
    This time tomorrow I'll be at the gig.
    Festival wristbands came in the post.
    He's booked opening night for the two of them.
  band gets back together: |
    They're reforming after twenty years!
    the original lineup is back, never thought i'd see it
    Feuding brothers announce comeback shows
    Out of nowhere they've released a new record.
    All five walked on stage together for the first time since the split.
    She screamed when she read the group had made up.
    The old trio is touring again.
  night out is spoilt: |
    The club was empty and the cloakroom lost my coat.
    The projector died halfway through.
    Someone tipped beer down me in the first song.
  fail to get tickets: |
    Sold out in ninety seconds.
    two hours in the queue and the site crashed at checkout
    She was number forty thousand in line and got nothing.
    The last seats went to the people just ahead of us.
    Everyone's going but me, I lost the ballot.
    He tried three devices and came away empty-handed.
    They vanished from my basket.
  touts take the tickets: |
    They're already on resale at five times the price.
    bots got the lot
    The price tripled while I was in the queue.
    The ones she bought outside turned out to be forged.
    Real fans are shut out so resellers can cash in.
    He paid a tout and the seat didn't exist.
    Hundreds listed online before the sale even opened.
  concert is called off: |
    They cancelled an hour before doors.
    flew here for the gig and it's off
    The singer has lost her voice and scrapped the tour.
    We found a notice taped to the venue door.
    Festival axed with a week to go
    The only act he wanted to see has withdrawn.
    No show tonight, after a year of waiting.
  act is late or brief: |
    She came on two hours late.
    45 minute set for 120 quid
    He did six songs and left without a word.
    We had to go for the last train before they even started.
    The lights came up with no encore.
    The crowd stood staring at an empty stage until eleven.
    The headliner strolled on at curfew and was cut off.
  singer cannot deliver: |
    He couldn't reach any of the high notes.
    she was clearly miming
    The frontman slurred and lost the words.
    Flat from the first song to the last.
    His voice is shot and the crowd did the singing.
    The soprano cracked and people winced.
    Live, they can't hold a tune.
  view is blocked: |
    I spent the show looking at a pillar.
    tallest man alive stood right in front of me
    From our seats half the stage was hidden.
    All she saw was other people's phones.
    A speaker stack stood between us and the band.
    The kids couldn't see over the rail.
    Nobody told us the balcony cuts off the screen.
  audience talks through it: |
    The couple behind us chatted the entire film.
    why come to a gig just to shout over it
    A phone went off in the quietest scene and he answered it.
    She narrated the plot to her friend throughout.
    Rustling, texting and giggling all through the play.
    A hen party sang over the actual cast.
    Someone's screen glowed in my eye for two hours.
  be refused at the door: |
    The doorman took one look and said not tonight.
    queued two hours and they said it's full
    Our valid tickets wouldn't scan and we were turned away.
    She was sent off for wearing trainers.
    They let my friends in and stopped me.
    He was thrown out for no reason ten minutes in.
    Our names weren't on the list we'd paid to be on.
  rides are shut: |
    Half the park was closed and they still charged full price.
    queued 90 mins and it broke down as we got to the front
    The one coaster he came for wasn't running.
    The dinosaur hall was shut for refurbishment.
    We managed three rides all day.
    Every slide had a maintenance sign on it.
    The children found the carousel under a tarpaulin.
  crowd is carried away: |
    The atmosphere was electric.
    Fifty thousand people bouncing as one.
    The whole tent went mad when the beat dropped.
  audience rises to its feet: |
    The applause went on for ten minutes.
    five curtain calls!
    Everyone was up before the last note died.
    They stamped and shouted bravo.
    She bowed as flowers rained on the stage.
    We clapped until our hands stung.
    The whole house stood for him.
  dance all night: |
    We didn't leave the floor until the lights came on.
    feet destroyed, voice gone, best night
    She kicked off her shoes and kept going till dawn.
    The whole room sang every chorus arm in arm.
    The DJ had us moving for five hours.
    Even Grandad was up and jiving.
    They came out of the club into daylight, still swaying.
  band plays the hits: |
    They did every song I'd hoped for.
    they played my favourite and i lost it
    Three hours, two encores, all the classics.
    She sounds even better on stage than on record.
    He closed with the one we got married to.
    Banger after banger.
    They even dug out that old B-side for us.
  meet a performer: |
    The author signed my copy and asked about my writing.
    just met the lead singer and he hugged me
    She got a photo with the cast at the stage door.
    The drummer handed my son his sticks.
    We were invited backstage.
    He was pulled up to sing a verse.
    I bumped into my favourite actress and she was lovely.
  be stuck in a game: |
    Fiftieth attempt at this boss and I'm dead again.
    three days on the same puzzle
    He hurled the controller at the sofa.
    I can't make this jump whatever I do.
    She has been wandering the same dungeon for hours.
    Every death sends me back twenty minutes.
    This level is impossible.
  beat a game: |
    The last boss is finally down!
    100% complete, every achievement
    She solved the cryptic without a single hint.
    After sixty tries I cleared the level.
    He put his initials at the top of the leaderboard.
    We rolled credits on the hardest setting.
    I checkmated the computer at last.
  game is a grind: |
    Kill ten wolves, then kill ten more.
    forty hours of farming for one upgrade
    Every mission is the same outpost.
    It feels like a second job.
    She logs in, does her chores and logs out.
    You repeat the dungeon until your brain melts.
    A huge map with nothing but errands.
  game ships unfinished: |
    Full price for something that's clearly half built.
    launch day and it's all bugs
    Characters float, quests break and it crashes hourly.
    The promised modes are all marked coming soon.
    It stutters like a slideshow.
    We are paying to be their testers.
    He can't complete the story because a door never loads.
  get a rare drop: |
    One in five thousand and it dropped first try!
    pulled the chase card from a single pack
    She opened the chest and there was the legendary sword.
    I finally got the mount after years.
    A shiny, on my way to work!
    His free spin gave him the best character in the game.
    The gold beam lit up and we all yelled.
  nothing is on television: |
    Two hundred channels and not a thing worth watching.
    scrolled for an hour and gave up
    It's all repeats and cookery.
    She flicked round again and sighed.
    We've seen everything decent on here.
    Same old quiz shows every night.
    He stared at the shopping channel for want of anything else.
  broadcast cuts out: |
    The stream froze just as he took the penalty.
    buffering through the entire finale
    The recording stopped five minutes before the end.
    They cut to adverts in the middle of the winning shot.
    Our picture went in the last round.
    The match is blacked out though I pay for it.
    She lost the signal as the winner was being named.
  awards pass a work over: |
    The best film of the year didn't get a single nod.
    how did she not win, daylight robbery
    They gave it to that instead of his masterpiece.
    Eight nominations and he's been ignored again.
    The judges left the finest novel off the shortlist.
    Fans fume as album overlooked
    That score deserved the prize and everyone knows it.
  contestant is voted off: |
    They sent home the best baker.
    can't believe she's out and he's still there
    My favourite lost the dance-off.
    He was evicted a week before the final.
    The public got it wrong tonight.
    We voted twenty times and she still went.
    The only one who can sing has been eliminated.
  story preaches: |
    It's a lecture with costumes.
    we get it, greed is bad
    Characters stop to deliver the moral to camera.
    The author doesn't trust us to work anything out.
    About as subtle as a brick.
    She felt scolded for two hours.
    Every theme is explained three times.
  work grows on one: |
    I hated it at first and now it's my favourite.
    ok this album clicked on the fourth listen
    She went along reluctantly and came out a fan.
    Stick with it, by episode four I was won round.
    He expected rubbish and was charmed.
    It gets richer each time.
    Not my genre at all, yet I ended up loving it.
  discover a new artist: |
    Heard them in a cafe and now I own everything they've made.
    how have i only just found this writer
    The support act turned out to be my new favourite band.
    She picked it off the shelf at random and has ordered the rest.
    A whole back catalogue to explore!
    He came across the podcast by chance and told everyone.
    Shuffle just handed me a gem.
  children sit spellbound: |
    My three-year-old didn't move for the whole show.
    we've read it every bedtime for a month, her choice
    Thirty kids, open-mouthed and silent.
    He shouts again as soon as it ends.
    The twins were transfixed by the puppets.
    Even our fidgety one forgot her sweets.
    The class begged for another chapter.
  favourite wins an award: |
    She finally got the statuette!
    my favourite baker won the whole thing
    The little film we championed took best picture.
    Our band's gone to number one.
    He cheered as the novel he loved took the prize.
    So deserved, after all those nominations.
    The one I voted for every week is the winner.
  work comforts the audience: |
    This album got me through my divorce.
    this show is a warm blanket
    She felt less alone with every chapter.
    It was as if the author knew exactly what I'd been through.
    His songs kept me going in hospital.
    Gentle, cosy viewing for a bad day.
    For the first time he saw someone like himself on screen.
  hyped work disappoints: |
    Everyone raved and I don't see why.
    waited five years for this and it's just ok
    The trailer was better than the film.
    She loved his other books, but this one isn't close.
    All those prizes, for that?
    We expected so much more from this cast.
    The new album has none of the old spark.
  cringe at a performance: |
    The rap number made me want to crawl under my seat.
    second hand embarrassment the whole episode
    The love scenes are toe-curling.
    She winced at every line of teen slang.
    The host's banter was excruciating.
    We didn't know where to look when he began to dance.
    I had to mute that audition.
  own performance goes well: |
    I got through my solo without a wrong note.
    first open mic and they actually laughed
    Her play sold out and the audience loved it.
    We nailed the set.
    He came off stage knowing he had never sung better.
    Strangers came up to praise my reading.
    Our choir brought it off perfectly on the night.
  freeze on stage: |
    I walked on and every line went out of my head.
    voice cracked in front of the whole school
    Her fingers stopped in the middle of the recital.
    He stood in the spotlight, mouth open, while people coughed.
    I came in a bar early, alone and loud.
    My five minutes of stand-up got total silence.
    We had to start the song over three times.
  idol is disgraced: |
    I can't listen to him now I know what he did.
    took her posters down after those comments
    The author who shaped my childhood turned out to be a bully.
    He met his hero and the man sneered at him.
    We defended that singer for years, and it was all true.
    Her favourite comedian has admitted the allegations.
    All those songs about kindness, from someone like that.
  be intrigued by a preview: |
    That trailer has me wondering what it's all about.
    ooh this premise sounds interesting
    She read the blurb and added it to her list.
    I'd like to see what they do with the second book.
    Everyone keeps mentioning this show, I must find out why.
    The poster gave nothing away and he wanted to know more.
    A musical about tax law? Tell me more.
