# Apps, sites and programs: crashes, lost work, logins, adverts, updates, privacy and writing code.
source: model-written
situations:
  # Failing
  program failure: {is: product fault, feel: -0.55 anger 0.55 sadness 0.15}
  program crashes: {is: program failure, say: <software> crash; keep crashing; crash on startup|launch; crash every time; force close; blue screen}
  program freezes: {is: program failure, say: <software> freeze|hang; keep freezing; <software> stop responding; spinning wheel; screen freeze}
  program will not open: {is: program failure, say: <software> not open|load|launch|start; stuck on loading; fail to load; endless loading; just blank page|screen}
  site is down: {is: program failure, say: <software> be|go down; server be|go down; service unavailable; server outage; can not connect to server}
  get an error message: {is: program failure, say: get error; error message|code; throw error; say something went wrong; 404|500 error}
  program crawls: {is: program failure, say: <software> lag; take forever|ages to load; <software> be slow; slow loading; input lag}
  video keeps buffering: {is: program failure, say: keep buffering; video|stream buffer|stutter; constant buffering; video not play; audio out of sync}
  button does nothing: {is: program failure, say: button do nothing; nothing happen when I click|tap|press; link|button not work; broken|dead link}
  program is full of bugs: {is: program failure, say: full of bugs|glitches; riddled with bugs; <software> glitch; bug still there; same bug}
  installation fails: {is: program failure, say: not install; installation|install|download fail; fail to install|download; download stuck}
  upload fails: {is: program failure, say: upload fail; can not upload|attach; message not send; fail to send|upload}
  devices will not sync: {is: program failure, say: not sync; sync fail|error; stop syncing; duplicate my contacts|entries}
  notifications misfire: {is: program failure, say: not get notifications; notifications not work; notifications come late; reminder not go off}
  search finds nothing: {is: program failure, say: search not work; irrelevant results; search return nothing; filter not work}
  online checkout fails: {is: program failure, say: can not check out; checkout fail|crash; cart|basket empty itself; can not book online; can not check in online}
  program hogs the machine: {is: program failure, say: hog|eat memory|ram|cpu; memory leak; slow down my computer|phone; use all my data}
  map leads astray: {is: program failure, say: gps|satnav send|take me wrong; maps send me to wrong; wrong directions}
  autocorrect meddles: {is: hassle, feel: -0.3 anger 0.4, say: autocorrect change; autocorrect keep; autocorrect strike again}
  video call breaks up: {is: program failure, say: call keep dropping|freezing; kick me out of meeting|call; zoom|teams crash|freeze}
  # Lost work
  work is wiped: {is: loss, feel: -0.7 anger 0.55 sadness 0.6}
  lose unsaved work: {is: work is wiped, was: lose unsaved schoolwork, say: lose all my <data>; lose hours of work; crash before I save; forget to save; not save my changes|work; lose my essay|thesis|dissertation; delete my essay|thesis|dissertation; <schoolwork> not save}
  lose saved progress: {is: work is wiped, say: lose|reset|wipe my progress; save file be gone|corrupted; back to level one|1}
  files vanish: {is: work is wiped, say: my <data> disappear|vanish; wipe|erase my <data>; delete all my <data>; all my <data> be gone}
  file is corrupted: {is: work is wiped, say: corrupt file|database; file not open; backup fail; not backup}
  form clears itself: {is: work is wiped, feel: -0.5 anger 0.65, say: session time out; session expire; have to re-enter|retype everything; form reset}
  delete by accident: {is: own mistake, feel: -0.55 sadness 0.45 fear 0.4 remorse 0.4, say: accidentally delete|overwrite; delete wrong file|folder; delete by mistake|accident}
  send to the wrong people: {is: loss of face, was: send a message to the wrong people, say: accidentally reply all; send|text to wrong person|chat; forget attachment; forget to mute; send email|text|message to wrong person; not realise|realize camera|mic be on}
  # Getting in
  login trouble: {is: hassle, feel: -0.5 anger 0.6}
  cannot log in: {is: login trouble, say: can not log|sign in; can not login; not let me log|sign in; login fail; not accept my password}
  be locked out of an account: {is: login trouble, feel: -0.55 anger 0.55 fear 0.3, say: locked out of my account; lock my account; can not access my account}
  be logged out repeatedly: {is: login trouble, say: keep logging|signing me out; log me out; have to log in every time; kick me out of app}
  code never arrives: {is: login trouble, say: not receive|get verification code; reset link|email not work|arrive; code not arrive}
  forget a password: {is: login trouble, feel: -0.3 anger 0.35, say: forget my password; can not remember password; reset password again}
  prove one is human: {is: login trouble, say: endless captcha; fail captcha; captcha not work}
  be banned from a platform: {is: unfair treatment, say: ban|suspend|disable my account; banned for not reason; take down my post|video; shadowban me}
  # Selling to the user
  program pesters: {is: inconsiderate behaviour, feel: -0.5 anger 0.6 disgust 0.3}
  adverts interrupt: {is: program pesters, say: too many ads|adverts|commercials; ad every <time span>; full of ads; unskippable ads; ad after every; can not skip|close ad}
  windows pop up: {is: program pesters, say: constant popups|pop-ups; keep popping up; nag me to; keep asking me to rate|upgrade}
  notifications flood in: {is: program pesters, say: too many notifications; constant notifications; spam notifications; can not turn off notifications}
  feature goes behind a paywall: {is: poor value, say: behind paywall; now require subscription; used to be free; have to pay to unlock; still get ads}
  game demands money: {is: poor value, say: pay to win; cash|money grab; full of microtransactions; force you to pay|buy}
  paid content never unlocks: {is: being cheated, say: pay but not get|receive; can not restore purchase; not get my coins|gems|reward; charge during free trial}
  be forced to register: {is: program pesters, say: force me to create account; force me to download|install app; have to sign up just to}
  unwanted software comes along: {is: program pesters, say: full of bloatware; can not uninstall; install toolbar; change my default browser|settings}
  # Updates
  update makes it worse: {is: product fault, feel: -0.55 anger 0.6 sadness 0.25}
  update breaks things: {is: update makes it worse, say: update break|ruin|brick; not work since update; not work after update; stop working after update}
  feature is removed: {is: update makes it worse, say: remove feature|option; take away feature|option; get rid of feature|option; feature be gone}
  want the old version: {is: update makes it worse, say: bring back old; want old version|layout back; revert to old|previous version; change layout again}
  update is forced: {is: update makes it worse, say: forced update; restart without asking|warning; update in middle of; stuck on update|updating}
  get lost in the menus: {is: hassle, feel: -0.4 anger 0.45 surprise 0.2, say: buried in menu|settings; can not find setting|button|option; too many clicks|taps; text too small to read}
  service is shut down: {is: letdown, say: shut down servers; discontinue <software>; developer abandon; not updated in years}
  give up on a program: {is: poor quality, feel: -0.55 anger 0.5 disgust 0.3 disapproval 0.4, say: uninstall this; delete this app; uninstall immediately; have to reinstall; cancel my subscription}
  # Security
  digital threat: {is: peril, feel: -0.65 fear 0.65 anger 0.45 anxiety 0.4}
  account is hacked: {is: digital threat, say: hack my account|email|phone; I get hacked; account be compromised; someone log into my account; someone change my password; hack my account|email|phone|computer; get hacked; steal my password|data, was: have an account hacked}
  computer is infected: {is: digital threat, say: <gadget> get|have virus; infected with malware|ransomware; install malware|spyware; encrypt my files and}
  personal data leaks: {is: digital threat, say: data breach|leak; leak my data|password|details; expose personal data|information}
  program spies: {is: digital threat, feel: -0.6 anger 0.55 fear 0.45 disgust 0.35, say: sell my|your data; <software> spy|track me; phone listen to me; too many permissions}
  click a bad link: {is: digital threat, feel: -0.5 fear 0.65, say: click phishing|suspicious link; phishing email|text; suspicious login}
  meet cheats online: {is: unfair treatment, say: full of hackers|cheaters|bots; use aimbot; disconnect me mid match|game}
  # Working well
  program serves well: {is: good quality, feel: 0.55 trust 0.45 joy 0.4}
  program runs without a hitch: {is: program serves well, say: run smoothly; not single crash; not bugs|glitches; it just works; work without hitch}
  program loads at once: {is: program serves well, say: load instantly|quickly|fast; load in seconds; open instantly}
  program needs no manual: {is: program serves well, say: not learning curve; figure it out in minutes; just few clicks|taps; even my parent|grandparent can use}
  program shows no adverts: {is: program serves well, say: not ads|adverts; ad free; not in-app purchases; not subscription required; not paywall}
  program saves time: {is: program serves well, say: save me time|hours; make my life easier; keep me organized|organised; do everything I need}
  program syncs everywhere: {is: program serves well, say: sync across devices; sync instantly|seamlessly; work offline}
  program guards privacy: {is: being safe, say: respect my|your privacy; not collect data; block virus|malware|trackers; catch phishing}
  bug is fixed: {is: trouble over, feel: 0.55 joy 0.55 trust 0.35, say: update|patch fix; bug be fixed; developer fix; <software> work again; <software> be back up}
  wanted feature arrives: {is: program serves well, feel: 0.6 joy 0.6 trust 0.3, say: they finally add; add dark mode; add feature I ask; developers listen}
  lost work is recovered: {is: trouble over, say: recover my <data>; get my <data> back; autosave save me; luckily have backup; get my account back}
  stumble on a feature: {is: finding out, feel: 0.35 surprise 0.6 joy 0.35 delight 0.4, say: discover feature|shortcut; hidden feature}
  await a release: {is: treat ahead, feel: 0.3 anticipation 0.7 joy 0.2, say: update come soon; wait for next update|version; sign up for beta; get beta invite|access}
  # Writing code
  build breaks: {is: hassle, say: build fail; break build; code not compile; merge conflict; segmentation fault}
  hunt a bug for hours: {is: hassle, say: spend hours|day|night debugging; debug for hours; can not reproduce bug; missing semicolon}
  production goes down: {is: mishap, feel: -0.6 fear 0.55 anger 0.35, say: production|prod be|go down; break production|prod; deploy|deployment fail; get paged at}
  code works at last: {is: achieving something, say: code finally work|compile|run; all tests pass; finally find|fix bug; merge my pull request; ship my first app}
  code works for no known reason: {is: puzzling event, say: work and I not know why; bug fix itself; work on my machine; compile on first try}
  # Documents, feeds and assistants
  formatting falls apart: {is: program failure, say: mess up formatting; lose formatting; text overlap; layout be broken}
  mail lands in spam: {is: hassle, say: email go to spam|junk; email bounce; inbox full of spam}
  feed shows the wrong things: {is: program pesters, say: feed be full of; algorithm keep showing|recommending; keep recommending same}
  chatbot makes things up: {is: program failure, say: chatbot|ai|bot make things up; chatbot|ai hallucinate; chatbot|bot not understand}
  program has no documentation: {is: hassle, say: not documentation; documentation|docs be outdated|wrong; steep learning curve}
  program shuts out assistive tools: {is: program failure, say: not work with screen reader; not work with voiceover; not captions|subtitles available}
  streak is lost: {is: setback, feel: -0.4 sadness 0.45 anger 0.4, say: lose my streak; reset my streak; drop my rank}
  # Living with software
  redesign is an improvement: {is: program serves well}
  app helps one keep a habit: {is: program serves well, feel: 0.6 joy 0.5 trust 0.45 pride 0.3}
  lose hours to scrolling: {is: own mistake, feel: -0.35 sadness 0.35 disgust 0.25 remorse 0.45 guilt 0.35}
  post takes off: {is: pleasant surprise, feel: 0.65 surprise 0.65 joy 0.65 pride 0.4}
  post gets no response: {is: letdown, feel: -0.35 sadness 0.5}
  program astonishes with what it can do: {is: marvellous sight}
  stranger's answer solves the problem: {is: being helped}
