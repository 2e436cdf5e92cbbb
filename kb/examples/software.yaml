# Sentences in which each situation of software holds.
source: model-written
examples:
  program failure: |
    The app simply doesn't work.
    your website is acting up again
    The system has been misbehaving all morning.
    Nothing in this program does what it's supposed to.
  program crashes: |
    It throws me back to the home screen every few minutes.
    app just closes itself when i open the camera
    The editor quit unexpectedly for the fourth time today.
    She clicked Export and the whole window vanished.
    Blue screen, twice before lunch.
    The game dumps me to the desktop at the same boss.
    I can't get through one order without it shutting down on me.
    Crashes constantly on my tablet.
    His spreadsheet program fell over whenever he pasted.
    "Unfortunately, the app has stopped" is all I ever see.
  program freezes: |
    Everything locks up and I have to force quit.
    been watching the little beach ball spin for ten mins
    The window went pale and said Not Responding.
    He moved the mouse, but nothing on the screen stirred.
    It seizes as soon as I scroll.
    The game hangs mid-level with the music still playing.
    The till software got stuck with a queue out the door.
  program will not open: |
    I tap the icon, see the logo, and that's as far as it goes.
    just a white page, nothing else ever appears
    The loading bar reaches 99 and stays there.
    She double-clicked again and again, but no window came.
    Haven't been able to get past the splash screen for a week.
    The application fails to launch on my machine.
    It won't even start.
  site is down: |
    is it just me or is the whole site offline
    Online banking has been unreachable since this morning.
    The servers fell over the minute tickets went on sale.
    Nobody in the office could reach the portal.
    Still "down for maintenance" six hours later.
    He refreshed and got Bad Gateway once more.
    Another outage, and none of our customers can get on.
  get an error message: |
    All I get is "Oops, try again later".
    what on earth is code 0x8007 and why do i keep getting it
    A red box pops up saying the request could not be completed.
    She pressed Submit and was told an unknown problem had occurred.
    Every link leads to Page Not Found.
    It says my input is invalid but not which bit.
    The same warning comes up each time I try to save.
  program crawls: |
    Each page takes half a minute to appear.
    i type and the letters show up three seconds later
    The app is like wading through treacle.
    He could make a coffee between one screen and the next.
    Scrolling is jerky and every menu lags.
    Our new system needs five minutes to pull up a record.
    Painfully sluggish, even on a new phone.
  video keeps buffering: |
    Ten seconds of film, thirty seconds of spinning circle.
    stream froze right as he took the penalty
    The picture drops to mush and then stops to load.
    It took them three hours to watch a ninety-minute movie.
    The lips move and the words arrive later.
    Playback stalls over and over though my connection is fine.
    She gave up on the episode after the tenth pause to catch up.
  button does nothing: |
    I hit Continue and it just sits there.
    the save button is purely decorative apparently
    Next is greyed out even though I've filled everything in.
    He clicked Confirm a dozen times with no effect.
    The link in your email goes nowhere.
    Tapping the menu icon gets no reaction.
    The unsubscribe option can be pressed, but that's all it can do.
  program is full of bugs: |
    Fix one glitch and three more turn up.
    fell through the floor twice and my horse is in the sky
    This feels like an untested beta.
    She kept a list of things that misbehaved, and it ran to two pages.
    Faults reported a year ago are still there.
    Something different goes wrong every time I use it.
    The release is a buggy mess.
  installation fails: |
    Setup gets to 80% and rolls itself back.
    download has said pending since yesterday
    The installer quits without saying why.
    He tried three times to put the program on his laptop and it wouldn't go.
    The store says it can't be added to my device.
    The patch downloads, fails and starts downloading again.
    I've yet to get the driver onto this computer.
  upload fails: |
    My photos get halfway up and then it says retry.
    msg stuck on sending for an hour
    The portal rejects every file I attach.
    Her video reached 99% and was thrown back.
    The email is still sitting in the outbox.
    I have tried to submit my documents six times and none went through.
    Red exclamation mark next to everything I post.
  devices will not sync: |
    Notes I write on my phone never show up on the laptop.
    calendar says one thing here and another on my tablet
    My runs aren't coming across from the watch.
    She now had three copies of every contact.
    The cloud folder has been "updating" for two days.
    It loses my place in the book when I change device.
    His changes never reached the rest of the team's copies.
  notifications misfire: |
    I only see messages if I open the app myself.
    got the alert for my 9am at half past two
    The reminder for her tablets never appeared.
    Alerts are switched on, and yet not a peep.
    I missed a shift offer because it didn't ping me.
    The badge says three unread when there are none.
    His phone announced the delivery a day after it came.
  search finds nothing: |
    I type the exact title and get zero matches.
    searched for kettles, got dog beds
    The filters make no difference to what's listed.
    He knew the email existed, but the search box denied it.
    The results have nothing to do with what I asked.
    Sorting by price gives a random order.
    You can't look anything up on this site and actually find it.
  online checkout fails: |
    I get to the payment page and it sends me back to the start.
    basket emptied itself as i went to pay
    The site won't accept my address, so I can't place the order.
    By the time the booking form worked, her seats were gone.
    I'm trying to give you money and your website won't let me.
    The purchase times out at the last step on every browser.
    He entered his card four times and never got a confirmation.
  program hogs the machine: |
    Why does a chat app need six gigs of RAM?
    browser is using 100% cpu with one tab
    With this running, nothing else on my computer can move.
    The antivirus brought her laptop to its knees.
    It burned through 3GB of data in the background.
    Its cache has swallowed half my phone.
    Memory use climbs until I have to reboot.
  map leads astray: |
    The satnav took us down a farm track to a locked gate.
    "you have arrived" and im in a field
    It told me to turn the wrong way up a one-way street.
    Following the blue line added an hour to their trip.
    The pin was two miles from the actual restaurant.
    She trusted the directions and ended up at a closed bridge.
    The app routed me in a circle three times.
  autocorrect meddles: |
    I have never once meant "ducking".
    *meeting, not mating, stupid phone
    The keyboard keeps turning my own name into a vegetable.
    He typed the word correctly and watched it get replaced again.
    The spreadsheet insists on making my numbers into dates.
    Predictive text swaps "well" for "we'll" every time.
    It "fixes" things that were right to begin with.
  video call breaks up: |
    You've frozen again, I only got every third word.
    got booted from the meeting twice while presenting
    Everyone turned into robots halfway through the interview.
    Her grandson's face dissolved into squares and was gone.
    We spent the whole session saying "can you hear me now?"
    The conference software dropped half the attendees.
    His picture stuck with his mouth open while the audio stuttered.
  work is wiped: |
    Everything I'd put into it has been erased.
    all that effort and the computer ate it
    The system kept none of what she had done.
  lose unsaved work: |
    Three hours of writing gone because the laptop restarted.
    didnt hit save. whole essay. gone
    The program closed and took the afternoon's edits with it.
    She reopened the document and found only the title.
    I clicked "Don't save" on the entire chapter.
    The power blinked and my drawing went back to this morning's version.
    His coursework vanished the night before it was due, with no autosave.
  lose saved progress: |
    Eighty hours in, and the game greets me with New Game.
    logged in and im level 1 again??
    All my unlocked characters and coins were wiped.
    His little brother had overwritten the save.
    The app forgot every lesson I'd completed.
    Two years of building that world and it's not in the list.
    She changed phones and her farm was back to bare dirt.
  files vanish: |
    I opened the folder and it was empty.
    five years of photos just arent there anymore
    All my notes disappeared overnight.
    Her playlists had been erased without a word.
    The migration lost every email before June.
    Where have my contacts gone? There were four hundred.
    The cloud service removed his documents from every device.
  file is corrupted: |
    The document opens as pages of gibberish.
    project file is "damaged and cannot be repaired" cool cool
    When we needed the backup, it turned out to be unreadable.
    Half of each photo is a grey block.
    She tried three programs and none could read the thesis file.
    The archive fails its checksum and won't extract.
    Our database is mangled beyond recovery.
  form clears itself: |
    One wrong digit and it blanked all twelve fields.
    40 mins on the application and it timed me out
    I pressed Back and had to type everything in again.
    He went to find his passport number, and the page had reset when he returned.
    The site throws away your answers if you pause.
    This is my third go at entering the same details.
    The page refreshed and her long reply was gone from the box.
  delete by accident: |
    I emptied the trash and then realised what was in it.
    just saved the blank version over the real one
    She meant to remove one picture and removed the album.
    My finger slipped and the whole thread was erased.
    I formatted the wrong card.
    He ran the command in the wrong directory and everything went.
    Wiped Dad's last voicemail without meaning to.
  send to the wrong people: |
    My moan about the boss went to the boss.
    just replied all to 400 people. leaving the country
    That text was meant for my wife, not the parents' group.
    She saw whose name was at the top of the chat a second too late.
    I wasn't on mute, and they all heard what I said.
    He had pasted his love note into the team channel.
    The client was copied in on our jokes about the client.
  login trouble: |
    Getting into this account is always an ordeal.
    the sign in process is such a faff
    So many security hoops just to see my own bill.
  cannot log in: |
    It says my password is wrong, and I've only just set it.
    sign in page just loops back to itself
    My details work on the website but the app rejects them.
    She typed her username carefully and was turned away again.
    Apparently my email doesn't exist and is also already registered.
    I've been unable to get into the portal since Monday.
    Authentication fails whatever he enters.
  be locked out of an account: |
    Too many attempts, and now I have to wait 24 hours.
    cant get into my own email bc the recovery number is my old phone
    They froze my profile for "unusual activity" and I can't prove I'm me.
    Fifteen years of her life sat behind a login she could no longer pass.
    Access is blocked until I visit a branch.
    I lost the authenticator and with it every way back in.
    His account was sealed after three wrong guesses.
  be logged out repeatedly: |
    "Remember me" remembers nothing.
    why do i have to sign in every single time
    It boots me back to the password screen every five minutes.
    She entered her credentials for the sixth time that morning.
    Switch apps for a second and your session's gone.
    The TV forgets our account each evening.
    I can't stay signed in long enough to finish anything.
  code never arrives: |
    I've pressed Resend eight times and no text has come.
    still waiting on that six digit code
    The reset email isn't in my inbox or my junk.
    By the time the passcode reached him it had expired.
    You say a link was sent, but nothing has turned up.
    She stared at her phone, and the confirmation number didn't come.
    I can't verify because the one-time PIN is never delivered.
  forget a password: |
    Was it the dog's name with a 1 or an exclamation mark? No idea.
    resetting it for the third time this month
    Back from holiday and my login has gone clean out of my head.
    He tried every combination he had ever used.
    I can't for the life of me recall my PIN.
    She had written the passphrase down somewhere safe and forgotten both.
    Don't even know the answer to my own security question.
  prove one is human: |
    I've clicked on traffic lights for five solid minutes.
    apparently i am a robot
    Nobody could read those squiggly letters.
    He picked out every bicycle and was given buses.
    The puzzle just reloads however I solve it.
    Nine rounds of crosswalks to read one article.
    The verification box keeps telling her to try again.
  be banned from a platform: |
    My page was shut down for "violating guidelines" and they won't say which.
    got a 30 day suspension for a picture of a peach
    Ten years of posts, and they terminated the channel overnight.
    She woke to find her seller account permanently closed.
    The moderators kicked me out and muted my appeal.
    They removed my video and gave me a strike for nothing.
    He has been barred from the game's servers with no explanation.
  program pesters: |
    This app will not leave me alone.
    stop pushing your ai assistant on me
    The software is forever badgering you about something.
  adverts interrupt: |
    Thirty seconds of game, a minute of commercials.
    two unskippable ads for a 40 second clip
    The X to close the promo is too small to hit.
    She couldn't find the recipe under all the banners.
    It cuts into the middle of a song to sell me insurance.
    There is more advertising than content now.
    Every tap brings up another sponsored video.
    His meditation was broken by a jingle for car loans.
    Ads, ads and more ads.
    I can't finish a level without being made to watch a trailer.
  windows pop up: |
    No, I don't want to rate you, same as yesterday.
    cookie banner, newsletter box, chat bubble, just let me read
    Each time I open it I'm begged to go premium.
    He closed one dialog and two more appeared.
    The only choices are "Yes" and "Remind me later".
    A renewal prompt jumps in front of my work every hour.
    It nags about the trial on every launch.
  notifications flood in: |
    My phone buzzes twenty times a day with nothing from this app.
    woke up to 87 alerts
    I switched them all off and they still come.
    Her watch pinged all through dinner with special offers.
    I don't need telling at 3am that someone I don't know has posted.
    The pings never stop.
    It sends a push message for every tiny thing.
  feature goes behind a paywall: |
    What was free last week is now 9.99 a month.
    have to subscribe to see my OWN data now
    I bought the lifetime version and they've moved it all to a new tier.
    She finished the design and learned that saving was a premium extra.
    Everything useful has a little padlock on it.
    They've started charging for the barcode scanner.
    We pay already, and now it's extra to go without commercials.
  game demands money: |
    After level 20 you can't get anywhere without buying boosters.
    whoever spends most wins, thats the whole game
    Wait eight hours or hand over gems.
    Every decent character was locked in a loot box he had to pay for.
    Full price, and there's still a shop on every screen.
    It's rigged so you run out of moves and open your wallet.
    Skill counts for nothing against a credit card here.
  paid content never unlocks: |
    The money left my account but the coins never showed up.
    bought premium and its still telling me to buy premium
    I have the receipt, yet the levels remain locked.
    Her purchases didn't carry over to the new phone.
    Paid to remove the ads and they're still there.
    The licence key you sold me is rejected.
    He was billed for the expansion and got nothing.
  be forced to register: |
    Why does a flashlight need my email address?
    had to make an account to use a TOASTER
    You can't see the menu without installing their app.
    There was no guest checkout, so she had to hand over her details.
    It won't show a single page until you sign up.
    I'm made to log in online to play by myself.
    He had to create a profile just to pay for parking.
  unwanted software comes along: |
    The new laptop came stuffed with trials I never asked for.
    phone installed three games by itself
    I wanted a PDF reader and got a new search engine too.
    She couldn't remove the maker's apps, only hide them.
    It sneaked a browser extension in during setup.
    Half the storage is preloaded junk.
    His home page had been switched by some bundled extra.
  update makes it worse: |
    This was a good app until the latest version.
    every release is a step backwards
    Whatever you changed last week, it's gone downhill.
  update breaks things: |
    Since the patch, my printer isn't recognised.
    installed the new version and now theres no sound
    It was fine yesterday, then it upgraded and nothing works.
    The firmware turned his headphones into ornaments.
    Version 5 has killed all my plugins.
    After last night's release we can't open our reports.
    Her phone hadn't held a call since the new system went on.
  feature is removed: |
    They've taken out the one thing I used it for.
    where did sort by date go??
    Offline mode has been quietly dropped.
    She hunted for the widget and learned it had been retired.
    You can no longer export your own lists.
    Why would you scrap the shuffle button?
    The new edition does less than the one he had.
  want the old version: |
    The previous design was so much clearer.
    who asked for this new layout, change it back
    They've moved everything around for no reason.
    He went looking for a way to downgrade.
    Please give us the option of the classic view.
    I'd pay to have last year's interface again.
    The redesign is all white space and I preferred it before.
  update is forced: |
    The computer chose the middle of my presentation to install things.
    sat down to play and theres a mandatory 60gb patch
    I said "not now" and it rebooted anyway.
    "Do not turn off your PC," it told her, as the meeting began without her.
    It won't let me in until I download yet another version.
    There's no way to refuse the upgrade.
    His laptop has been on "working on updates" for an hour, unasked.
  get lost in the menus: |
    It takes seven screens to change the volume.
    where have they hidden the logout
    None of the icons tells you what it does.
    She went round the settings three times looking for it.
    The interface is a maze.
    I had to look up a video to find a basic option.
    Nothing is where you'd expect, and navigation makes no sense.
  service is shut down: |
    The servers go dark for good on the 31st.
    theyre killing the only notes app i ever liked
    The developer has vanished and it hasn't been touched since 2019.
    The forum where she had spent her teens was closed.
    We've been told to export our data before the product is sunset.
    They pulled the plug on the game after one year.
    His favourite reader was bought and then discontinued.
  give up on a program: |
    Deleted after ten minutes.
    thats it, im switching to something else
    I've taken it off my phone and won't be back.
    She dragged the thing to the bin and went back to paper.
    Uninstalling, and I suggest you do too.
    Our team has abandoned the tool after a month of trying.
    I've had enough of this app and closed my account.
  digital threat: |
    Someone is attacking our network.
    IT says our systems may have been broken into
    Her devices were no longer safe to use.
  account is hacked: |
    Ignore any messages from me, someone's got into my profile.
    my email and password were changed and it wasnt me
    There's a login from the other side of the world on my account.
    A stranger was posting crypto adverts under her name.
    Somebody took over my page and wants money to return it.
    His inbox had been sending spam to everyone he knew.
    They got into my shopping account and ordered three phones.
    Somebody changed my password and locked me out.
    don't open any links from me, i've been hacked
    Her email sent scams to everyone she knows.
    There are logins from a country I've never visited.
    They got into his wallet app and drained it.
    Our shop page was taken over overnight.
    I watched the cursor move by itself and open my bank.
  computer is infected: |
    All our files are encrypted and there's a ransom note on the desktop.
    scan found 14 trojans
    Something I downloaded is opening windows by itself.
    A worm had spread to every machine in the office.
    Dad's laptop is crawling with malware.
    The technician found a keylogger on her PC.
    I've picked up a virus and it has disabled my security.
  personal data leaks: |
    Got a letter saying my details were among those stolen.
    my password is in a dump on the dark web apparently
    The clinic left thousands of patient records open online.
    Her address and card number had been exposed for months.
    Hackers took the customer list, and I'm on it.
    The site showed my private information to other users.
    Our ID scans were published after the breach.
  program spies: |
    I mentioned tents out loud and now every advert is tents.
    why does a calculator want my contacts and location
    It logs where you go even with tracking off.
    He found the app had been uploading his photos all along.
    They pass everything you type to advertisers.
    The TV reports what we watch to the maker.
    Her work laptop was taking screenshots of her every minute.
  click a bad link: |
    I typed my password in before I noticed the address was wrong.
    opened the attachment. it was not an invoice
    The text looked just like the post office, so I tapped it.
    A second after clicking, she saw the misspelt sender.
    I think I've just given my login to a fake page.
    He followed the link and something began to download.
    Mum pressed the "your computer is at risk" button.
  meet cheats online: |
    Got shot through a wall from across the map again.
    every lobby has someone flying
    My opponent was obviously using a chess engine.
    The top of the leaderboard is all impossible scores.
    She lost her rank to a player who couldn't be hit.
    Bots have overrun the servers and nobody bans them.
    He pulled his cable the moment I was about to win.
  program serves well: |
    A really well made app.
    this software does exactly what i want
    The site is a pleasure to use.
    Best tool of its kind that we've tried.
  program runs without a hitch: |
    Two years of daily use and it has never fallen over.
    zero glitches so far
    Rock solid, even on my old phone.
    The system ran all through the sale without a wobble.
    She finished the whole game and never met a bug.
    It does its thing every time, no drama.
    Stable and smooth from the first day.
  program loads at once: |
    Each page appears the moment I tap.
    this app is so snappy
    Huge files open in a blink.
    His results were there before he'd finished typing.
    No spinner, no wait.
    Our new system pulls up a record in under a second.
    The site is lightning quick even on mobile data.
  program needs no manual: |
    Everything is right where you'd expect it.
    my 85 year old nan worked it out by herself
    I was making invoices five minutes after downloading.
    The interface is clean and obvious.
    He had never edited video and needed no tutorial.
    Three taps and you've booked.
    So intuitive that we skipped staff training.
  program shows no adverts: |
    Not one banner or pop-up anywhere.
    free and it never tries to sell me anything, rare
    You pay once and it's all yours.
    She played for hours without a single commercial.
    Nothing is locked and nobody nags you to upgrade.
    It's so nice to read without promotions in the way.
    No subscriptions, no gems, just the game.
  program saves time: |
    Payroll used to take a day and now takes twenty minutes.
    this app basically runs my life for me
    It fills in the tedious parts automatically.
    The script did her week's copying before lunch.
    I haven't missed an appointment since I started using it.
    We've dropped three spreadsheets thanks to this one tool.
    It has given him his evenings back.
  program syncs everywhere: |
    Notes I write on my phone are on the laptop straight away.
    picks up right where i left off on any device
    My wife adds milk to the list and I see it in the shop.
    He signed in on the new tablet and everything was there.
    Edits made on the plane merge perfectly when I land.
    The whole team always has the same version.
    My runs come across from the watch without my doing a thing.
  program guards privacy: |
    Everything stays on your own device.
    asks for no permissions at all, respect
    The filter stopped a fake bank page before I typed anything.
    She knew nobody but her sister could read those messages.
    It blocked two thousand trackers this week.
    They don't sell or even store your details.
    The scanner quarantined the file before it could do harm.
  bug is fixed: |
    Today's release sorted the crashing.
    they patched it, i can log in again
    I reported it on Monday and by Wednesday it was put right.
    She updated, and the glitch was gone.
    Changing my review now that the sync problem is solved.
    The site's working properly again.
    Since the new version the sound is back to normal.
  wanted feature arrives: |
    We can edit messages at last!
    DARK MODE IS HERE
    I suggested folders and the next version had them.
    He had waited three years for offline maps, and there they were.
    Thank you for bringing in the export option.
    The one thing it lacked has just been added.
    They listened and put the widget back.
  lost work is recovered: |
    I reopened it and the whole chapter was still there.
    found a copy in the cloud, i can breathe
    The shop got every photo off the dead drive.
    She went through the version history and there was Tuesday's draft.
    Support restored my save, all eighty hours.
    Last night's backup had everything.
    His deleted folder was sitting in the recycle bin after all.
  stumble on a feature: |
    Wait, you can hold the space bar to move the cursor?
    ten years using this and i just found out it does that
    I hit the wrong key and it turned out to be a brilliant shortcut.
    She swiped by accident and a whole menu she'd never seen slid out.
    Turns out the notes app has a scanner built in.
    Had no idea it could translate signs.
    He shook the phone and, of all things, it undid his typing.
  await a release: |
    The big patch drops on Thursday and I've cleared my evening.
    got into the beta, starts next week!!
    Version 3 is nearly out and the preview looks great.
    She checked the store each morning for the new build.
    Can't wait to try what's on the roadmap.
    They've promised the desktop app for spring.
    He was number 212 on the early access list and climbing.
  build breaks: |
    The pipeline's red again.
    changed one line, 214 compiler errors
    I bumped a dependency and now nothing links.
    She pulled main and it wouldn't build.
    Forty files in conflict after the rebase.
    The tests that passed yesterday all fail today.
    His commit has stopped everyone from shipping.
  hunt a bug for hours: |
    Six hours, and it was a typo in a variable name.
    day three of staring at the same stack trace
    It goes away whenever I add a print statement.
    At 2am she was still stepping through the loop.
    I've read this function fifty times and can't see what's wrong.
    We lost the whole sprint chasing one race condition.
    He had ruled out everything and the fault was still there.
  production goes down: |
    The pager went at 3am and every service was failing.
    we deployed on friday and now checkout is dead for everyone
    The live database has stopped answering and customers are calling.
    She watched the dashboards turn red one after another.
    The rollback didn't take and we're losing orders by the minute.
    Our certificate expired and took the whole platform with it.
    All hands, we have a major incident on the live system.
  code works at last: |
    All green, after three days!
    IT RUNS
    I tracked down the off-by-one and the output is finally right.
    She pressed Enter, and this time the little robot moved.
    My first patch was accepted into the project.
    The app I've been building for a year is live in the store.
    On the fortieth attempt his script went through to the end.
  code works for no known reason: |
    I changed nothing and now it passes.
    deleted a comment and the bug went away. what
    This shouldn't run, and yet it does.
    He stared at the correct output, unable to explain it.
    No errors on the first go, which can't be right.
    Nobody knows why it needs that line, but it does.
    The fault cleared up overnight all by itself.
  formatting falls apart: |
    I nudged one picture and the whole document exploded.
    opened my cv on another pc and its all over the place
    The bullets have renumbered themselves in three fonts.
    Her tidy table came out split across four pages.
    On mobile the buttons sit on top of the text.
    Exporting to PDF scrambles the margins.
    Pasting one line wrecked all his headings.
  mail lands in spam: |
    The offer had been sitting in my junk folder for two weeks.
    all my invoices are getting filtered out as spam
    Everything I send to that address comes back undeliverable.
    Her reply was binned by the filter and he never saw it.
    The rubbish gets through and the real messages don't.
    Our newsletter isn't reaching anybody's inbox.
    I wade through two hundred junk emails a day.
  feed shows the wrong things: |
    I never see my friends any more, only strangers' videos.
    watched one clip about ferrets and now its all ferrets
    I keep pressing "not interested" and it shows me more.
    Her timeline was nothing but rage bait and suggested posts.
    The recommendations are the same ten songs forever.
    It serves me news from four days ago.
    I bought a mattress, so it thinks I collect them.
  chatbot makes things up: |
    It gave me five references and none of them exists.
    the ai just invented a function and swore it was real
    The assistant confidently told her the wrong date.
    I corrected it, it apologised and repeated the mistake.
    The bot quoted a refund policy the company has never had.
    Its summary included things that aren't in the document.
    He asked a simple sum and got fluent nonsense.
  program has no documentation: |
    The help page just says "coming soon".
    readme is one line long
    Every example in the guide is for a version from five years ago.
    She had to read the source to learn what the option did.
    There's no tutorial, so you're left to guess.
    None of the error codes is explained anywhere.
    The manual describes menus that aren't there.
  program shuts out assistive tools: |
    My screen reader just says "button, button, button".
    no captions so as a deaf user i get nothing
    You can't reach the pay field with a keyboard.
    He enlarged the text and half of it fell off the screen.
    The app ignores voice control completely.
    Being blind, I can't get past the picture puzzle.
    Red and green are the only cues, and she can't tell them apart.
  streak is lost: |
    412 days in a row and I missed it by two minutes.
    back to day 1 because i was on a plane
    One night without signal and the counter's at zero.
    She forgot the puzzle on Sunday and her run was over.
    I've been knocked down a league after months at the top.
    Our three-year chain of daily snaps has ended.
    His unbroken year of workouts was reset by the flu.
  redesign is an improvement: |
    The new design is so much clearer.
    ok the update actually looks great
    Everything's easier to find since they reorganised it.
    She opened the latest version and found it quicker and tidier.
    This app gets better with each release.
    I wouldn't go back to the old interface now.
    The overhaul fixed all that was clumsy about it.
  app helps one keep a habit: |
    Thanks to the daily nudges I've practised every day since May.
    this app got me off the sofa and running 5k
    Logging my meals here has helped me lose two stone.
    The little counter kept him off cigarettes for a year.
    I'm sleeping properly since I began the bedtime sessions.
    Ten minutes a day with it and she could order dinner abroad.
    It's the first budget tracker I've ever stuck with.
  lose hours to scrolling: |
    I picked up my phone for a second and the evening was gone.
    screen time report says 9 hrs a day, yikes
    It's 3am and I'm still watching clips I don't even like.
    He looked up from the feed and had wasted the whole of Sunday.
    I should have been playing with my kids, not thumbing through posts.
    Another lunch hour down the drain on that app.
    She had meant to read, and had swiped until the light went.
  post takes off: |
    I woke up to forty thousand likes.
    um my silly cat video has a million views??
    Her little blog was suddenly being shared everywhere.
    We gained more followers overnight than in five years.
    My thread made the front page.
    His phone wouldn't stop buzzing as the clip spread.
    Didn't expect this to blow up, hello everyone.
  post gets no response: |
    I woke up to two likes, and one was my mum.
    a month of editing for 11 views
    Her announcement sank without a single comment.
    I asked the forum last week and nobody has answered.
    We launched the podcast to complete silence.
    He refreshed the page, but the counter stayed at nought.
    Shared my best drawing and no one noticed.
  program astonishes with what it can do: |
    I pointed my phone at the sky and it named every star.
    it transcribed an hour of mumbling perfectly, what sorcery is this
    I hummed four notes and it knew the song.
    The old man watched his words turn into another language as he spoke.
    It restored a ruined photo of Gran in seconds, and my jaw dropped.
    We really are living in the future with this software.
    She put on the headset and stood gaping on the surface of the moon.
  stranger's answer solves the problem: |
    A forum post from 2011 had the exact fix.
    bless the random guy whose 3 min video saved my laptop
    Someone I've never met wrote me a working script within the hour.
    The maintainer patiently showed her where she'd gone wrong.
    Whoever left that comment, you rescued my weekend.
    A volunteer in the chat talked me through the whole recovery.
    He owed his thesis to an anonymous reply with two upvotes.
