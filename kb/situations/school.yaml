# School and university: exams, marks, admission, teachers and student life.
source: model-written
classes:
  course of study: course, module (course), class, subject (study), semester, math, maths, algebra, calculus, chemistry, physics, biology, statistics, anatomy
  seat of learning: university, uni, college, academy, grad school, law school, medical school, med school, graduate school
  member of faculty: teacher, professor, prof, lecturer, tutor, instructor, examiner, principal, headteacher
situations:
  # Doing well
  academic success: {is: achieving something}
  pass an exam: {is: academic success, say: pass <exam>; get through <exam>; clear <exam>; succeed in <exam>; pass my finals|boards; name on pass list}
  excel in an exam: {is: academic success, feel: 0.8 joy 0.85 pride 0.7, say: ace <exam>; <acing verb> <exam>; pass with flying colours|colors; do well in|on <exam>; <exam> go well}
  pass a course: {is: academic success, say: pass <course of study>; pass first|second|final year; earn all my credits; promote me to next class|grade}
  get high marks: {is: academic success, say: get|receive good|high|top grade|mark; get|score full marks; get straight a's; perfect score; get|receive distinction; get good results}
  come top of the class: {is: academic success, feel: 0.75 joy 0.8 pride 0.8, say: top of my class; come first in class; highest mark|grade|score in class; name me valedictorian}
  make the honour roll: {is: academic success, say: make honor|honour roll; make dean's list; on dean's list; student of the month|year}
  see marks improve: {is: academic success, feel: 0.6 joy 0.6 optimism 0.5 pride 0.4, say: my grades|marks improve; grades|marks|gpa go up; bring my grades up; raise my gpa}
  pass against expectation: {is: pleasant surprise, say: somehow pass <exam>; unexpectedly pass; pass without studying|revising; mark|grade higher than expected}
  scrape a pass: {is: trouble over, feel: 0.4 joy 0.55 surprise 0.2, say: scrape pass; scrape through <exam>; pass on second|third attempt; pass resit|retake}
  pass a driving test: {is: academic success, say: pass driving|road|theory test; get my driving|driver's licence|license; get my learner's permit; rip up l plates}
  graduate from studies: {is: academic success, feel: 0.75 joy 0.85 pride 0.7, say: i graduate; get|receive|earn my degree|diploma; finish my degree|studies; graduation day|ceremony; finish <seat of learning>}
  graduate with honours: {is: academic success, feel: 0.85 joy 0.9 pride 0.8, say: graduate with honours|honors|distinction; first class honours|degree; summa|magna cum laude}
  see a loved one graduate: {is: academic success, feel: 0.75 joy 0.8 pride 0.8 love 0.3, say: <family member> graduate; watch <someone> graduate; my child's|sibling's graduation}
  complete a doctorate: {is: academic success, say: defend my thesis|dissertation; pass viva; get|finish|earn my phd|doctorate; accept my thesis|dissertation}
  qualify in a profession: {is: academic success, say: pass bar exam; qualify as nurse|doctor|teacher|lawyer|accountant; get my certification|qualification; officially qualified|certified}
  get a paper published: {is: academic success, say: accept my paper|abstract|manuscript; publish my paper|article|research; my first publication}
  win a school prize: {is: academic success, say: win spelling bee; win science fair; win essay|debate competition; elect me class president; make me prefect}
  crack a hard problem: {is: academic success, feel: 0.55 joy 0.6 pride 0.4 surprise 0.2, say: finally solve problem|equation; finally understand <course of study>; it finally click; know all the answers; get every question|answer right}
  be admitted to university: {is: academic success, feel: 0.8 joy 0.9 pride 0.5 anticipation 0.3, was: "get a first choice of school, be let into a school", say: get into <seat of learning>; accept|admit me to|into|at <seat of learning>; acceptance letter|email; get|gain admission; get place at <seat of learning>; select me for <seat of learning>; unconditional offer; get into dream school|college; get my first choice; accept me into program|programme|course; get off waitlist; admitted|accepted to|into|at university|college|school|academy|course; get into university|college; enter university|college}
  win a scholarship: {is: academic success, say: get|receive|<winning verb> scholarship|bursary|fellowship; award|offer me scholarship; full scholarship; get full ride}
  get research funded: {is: academic success, say: get|win research grant; approve my grant; fund my proposal|research}

  # Failing
  academic failure: {is: setback, feel: -0.6 sadness 0.7 fear 0.15 shame 0.25}
  fail an exam: {is: academic failure, say: fail <exam>; <failing verb> <exam>; mess|screw up <exam>; <exam> go badly; do badly|poorly in|on <exam>; not pass <exam>}
  fail a course: {is: academic failure, say: <failing verb> <course of study>; fail first|second|final year; fail <schoolwork>; failing grade|mark}
  get low marks: {is: academic failure, say: get|receive low|bad|poor grade|mark; get zero on <exam>; bad report card; lowest mark|grade|score in class; bottom of the class}
  see marks slip: {is: academic failure, feel: -0.5 sadness 0.5 fear 0.35, say: grades|marks|gpa drop|slip|suffer; ruin my gpa; mark|grade lower than expected}
  narrowly miss a pass: {is: academic failure, feel: -0.6 sadness 0.6 anger 0.35, say: fail by <number> mark|point; miss cutoff; <number> mark short; miss pass mark}
  repeat a year: {is: academic failure, say: repeat year|grade|semester; hold me back year|grade; have to resit|retake; have to go to summer school}
  fail a driving test: {is: academic failure, say: fail driving|road|theory test; fail my driver's test; examiner fail me}
  be refused a university place: {is: being rejected, say: not get into <seat of learning>; <seat of learning> reject me; reject me from <seat of learning>; <refusing verb> me admission; not get admission; put me on waitlist}
  lose a scholarship: {is: academic failure, say: lose my scholarship|bursary; not get scholarship; cut my financial aid; reject my grant}
  drop out of studies: {is: academic failure, say: drop out of <school>; flunk out; give up my studies; have to leave <school>; not graduate}
  have a paper rejected: {is: being rejected, say: reject my paper|thesis|manuscript|dissertation; desk rejection; have to rewrite thesis|essay|dissertation}
  fall behind in class: {is: academic failure, feel: -0.45 sadness 0.45 fear 0.4 anxiety 0.4, say: fall behind in <course of study>; behind on <schoolwork>; struggle with <course of study>; not keep up in class}
  study in vain: {is: academic failure, feel: -0.55 sadness 0.55 anger 0.4, say: study|revise for nothing; study|revise wrong chapter|topic|material; fail despite studying}
  fall short of parents' hopes: {is: academic failure, feel: -0.6 sadness 0.7 shame 0.5 guilt 0.4, say: not live up to expectations; not meet parents' expectations; hide report card; tell parent i fail}
  have an experiment fail: {is: setback, say: my experiment fail; have to redo experiment; contaminate my samples; scoop my research}

  # Nerves
  academic ordeal: {is: ordeal ahead}
  have an exam coming: {is: academic ordeal, say: <exam> tomorrow; <exam> next week; night before <exam>; finals|exam week; <exam> come up; about to take|sit <exam>}
  enter the exam room: {is: academic ordeal, say: enter exam|examination hall|room; walk into <exam>; hand out exam papers; before oral exam|examination}
  be unprepared for an exam: {is: academic ordeal, feel: -0.5 fear 0.7 anxiety 0.6, say: not study|revise|prepare for <exam>; unprepared for <exam>; not ready for <exam>; not start revising|studying}
  go blank in an exam: {is: being helpless, say: blank on <exam>; mind go blank; forget everything i study|learn; not know any answer; not answer single question}
  run short of exam time: {is: academic ordeal, feel: -0.5 fear 0.55 sadness 0.3, say: run out of time in|on <exam>; not finish <exam>; leave question blank}
  sit a very hard exam: {is: academic ordeal, feel: -0.45 fear 0.45 sadness 0.35, say: hard|tough|difficult|brutal <exam>; <exam> kill|destroy me; <exam> kick my butt|ass}
  wait for exam results: {is: awaiting news, feel: -0.1 anticipation 0.7 fear 0.45 anxiety 0.5, say: wait for grades|marks; wait for exam results; results day; grades|marks come out tomorrow; about to check my grades}
  wait for an admission decision: {is: awaiting news, say: wait for acceptance|admission; apply to <seat of learning>; submit college|university application; hear back from <seat of learning>}
  speak before the class: {is: academic ordeal, say: present|speak in front of class; read aloud in class; call me to blackboard|board; <member of faculty> call on me; oral presentation}
  face a thesis defence: {is: academic ordeal, say: my viva|defense|defence tomorrow; face examiners; before my viva; prepare for thesis defense|defence}
  have schoolwork due: {is: academic ordeal, feel: -0.35 fear 0.45 anticipation 0.25 anxiety 0.55, say: <schoolwork> due tomorrow|tonight|today; <schoolwork> due at midnight; not start <schoolwork>; leave <schoolwork> to last minute}
  be summoned by the head: {is: academic ordeal, feel: -0.4 fear 0.65 anxiety 0.5, say: call|send me to principal's|headteacher's|dean's office; send me to principal|headteacher; <member of faculty> want to see me; <school> call my parents}
  risk failing out: {is: academic ordeal, feel: -0.55 fear 0.7 sadness 0.3 anxiety 0.6, say: academic probation; on verge of failing; last chance to pass; in danger of failing}
  be new at a school: {is: academic ordeal, say: change|switch schools; new kid at|in <school>; not know anyone in class; transfer to new school}
  get a surprise test: {is: nasty shock, feel: -0.35 surprise 0.7 fear 0.4, say: pop quiz; surprise test|quiz|exam; forget we have <exam>; not know there be <exam>}

  # Slips and misdeeds
  slip at school: {is: own mistake}
  miss an exam: {is: slip at school, feel: -0.6 fear 0.45 sadness 0.5 remorse 0.4, say: miss my <exam>; sleep through <exam>; late for <exam>; get exam date wrong}
  forget homework: {is: slip at school, say: forget my <schoolwork>; leave <schoolwork> at home; hand in <schoolwork> late; submit wrong file}
  make a careless exam error: {is: slip at school, say: misread question; careless mistake on|in <exam>; miss back page; forget to write my name}
  neglect one's studies: {is: slip at school, say: neglect my studies; i skip class|school|lecture; i play truant|hooky; should have studied|revised}
  cheat in an exam oneself: {is: own wrongdoing, say: i cheat on|in <exam>; i copy <schoolwork>; i copy answers; i plagiarise|plagiarize}
  be caught copying: {is: loss of face, feel: -0.6 fear 0.45 sadness 0.35 shame 0.8 guilt 0.5, say: catch me cheating|copying; find my cheat sheet; flag me for plagiarism}
  give a wrong answer in class: {is: loss of face, say: give wrong answer; whole class laugh at me; walk into wrong classroom|class; whole class stare at me}
  be disciplined at school: {is: misfortune, feel: -0.5 sadness 0.4 anger 0.4 shame 0.35, say: get detention; give me detention; kick|send|throw me out of class; make me stand in corner}
  be expelled from school: {is: academic failure, feel: -0.7 sadness 0.6 anger 0.35 fear 0.3 shame 0.4, say: expel me; suspend me from <school>; kick me out of <school>; get expelled}

  # Ill use
  injustice at school: {is: unfair treatment}
  be marked unfairly: {is: injustice at school, say: mark|grade me unfairly; unfair grade|mark|grading|marking; <member of faculty> fail me; mark me down; deserve higher|better grade|mark; take off points}
  be accused of copying: {is: injustice at school, say: accuse me of copying|plagiarism; <member of faculty> say i cheat|copy; <member of faculty> think i cheat|copy}
  be tested on what was not taught: {is: injustice at school, say: not on syllabus; not on study guide; never cover in class|lecture; trick questions on <exam>}
  see a teacher play favourites: {is: injustice at school, say: <member of faculty> have|play favourites|favorites; <member of faculty> pick on me; <member of faculty> single me out}
  be punished with the whole class: {is: injustice at school, say: punish whole|entire class; keep us after class; take away recess|playtime}
  be shamed by a teacher: {is: being insulted, feel: -0.65 anger 0.6 sadness 0.35 shame 0.5, say: <member of faculty> <shouting verb> at me; <member of faculty> scold|<mocking verb> me; read my mark|grade aloud; tear up my <schoolwork>}
  be beaten by a teacher: {is: mistreatment, feel: -0.7 anger 0.7 fear 0.5, say: <member of faculty> beat|cane|<hitting verb> me; corporal punishment; hit me with ruler}
  carry a group project: {is: injustice at school, say: do whole group project; group member do nothing; group member not contribute|help; lab partner do nothing}
  have one's schoolwork copied: {is: injustice at school, say: <someone> copy my <schoolwork>; copy my answers; plagiarise|plagiarize my work; copy off me}
  see classmates cheat: {is: moral offence, say: classmate|student cheat; see <someone> cheat in|on <exam>; leak exam paper; buy one's degree}
  be refused an extension: {is: injustice at school, say: <refusing verb> extension; not give me extension; not accept my <schoolwork>; not let me sit|take|retake <exam>}
  be bullied at school: {is: mistreatment, feel: -0.7 sadness 0.55 anger 0.55 fear 0.5, say: bully me at|in <school>; classmates|kids pick on me; take|steal my lunch money; shove me into locker}
  be left out at school: {is: being alone, say: eat lunch alone; pick me last; have no friends at|in <school>; nobody sit with me; nobody want to be my partner}
  have a teacher who does not teach: {is: poor service, say: <member of faculty> not show up; <member of faculty> not explain|teach; <member of faculty> lose my <schoolwork>; <member of faculty> ignore my email|question}
  have one's notes kept: {is: inconsiderate behaviour, say: not return my notes; <someone> lose my notes; refuse to share|lend notes}

  # The grind
  school drudgery: {is: tedious time}
  sit through a long lecture: {is: school drudgery, say: sit through lecture|class|seminar; <member of faculty> drone|ramble; fall asleep in class|lecture; lecture|class drag; just read off slides}
  have piles of homework: {is: hassle, feel: -0.4 anger 0.3 sadness 0.25 anxiety 0.35, say: too|so much homework|coursework; pile|mountain|ton of homework; drown in <schoolwork>; homework over weekend|break|holidays}
  study through the night: {is: school drudgery, feel: -0.3 sadness 0.2 fear 0.2 anxiety 0.35, say: pull all nighter; up all night studying|revising; cram for <exam>; stuck in library}
  go back to school unwillingly: {is: school drudgery, feel: -0.3 sadness 0.35 disgust 0.25, say: not want to go to <school>; have to go back to <school>; class at 8am; class on saturday}
  be shut out of a class: {is: hassle, say: not get into class; can not register for class; timetable|schedule clash; drop me from class}

  # Relief and support
  release from study: {is: trouble over}
  finish exams: {is: release from study, say: <exam> be over; done with <exam>; finish my finals|exams; no more exams|homework|finals}
  hand in a big assignment: {is: release from study, feel: 0.6 joy 0.65 pride 0.35, say: submit|finish my thesis|dissertation; hand in thesis|dissertation; finally finish|submit <schoolwork>}
  break up for the holidays: {is: release from study, feel: 0.6 joy 0.7 anticipation 0.35, say: last day of school|term|classes; school be out for summer; semester|term be finally over}
  have class called off: {is: release from study, feel: 0.45 joy 0.55 surprise 0.25, say: cancel class|lecture; no school today|tomorrow; snow day; let us out early}
  be given more time for schoolwork: {is: release from study, say: get extension on <schoolwork>; <member of faculty> give me extension; postpone <exam>; let me retake|resit}
  find an exam easy: {is: release from study, say: easy <exam>; <exam> be breeze; breeze|sail through <exam>}
  be praised by a teacher: {is: academic success, feel: 0.7 joy 0.75 pride 0.6 trust 0.25, say: <member of faculty> <praising verb> me; <member of faculty> like|love|praise my <schoolwork>; get gold star}
  be backed by a teacher: {is: being helped, say: <member of faculty> believe in me; <member of faculty> help|encourage me; write me recommendation|reference; <member of faculty> take time to explain}
  be helped by a classmate: {is: being helped, say: lend me one's notes; help me study|revise; help me with <schoolwork>; tutor me for free}
  see a pupil flourish: {is: academic success, feel: 0.7 joy 0.7 pride 0.7, say: my students|pupils pass|succeed; student|pupil thank me; child learn to read}
  start university: {is: fresh start, say: start <seat of learning>; off to <seat of learning>; move into dorm|halls; freshers week; go back to finish my degree}
  go to study abroad: {is: treat ahead, say: go to study abroad; semester|year abroad; select me for exchange; exchange programme|program start}
  have graduation near: {is: treat ahead, say: about to graduate; graduate next week|month; <time span> until graduation; order cap and gown}
  have a school outing ahead: {is: treat ahead, say: field|school trip tomorrow; prom tomorrow|tonight; ask me to prom}
  part from schoolfriends: {is: parting, feel: -0.35 sadness 0.6 sentimentality 0.5, say: say goodbye to classmates; miss my classmates; favourite|favorite teacher leave|retire; last day with my class}
  # Looking around and back
  be gripped by a subject: {is: wanting to know, feel: 0.55 anticipation 0.55 joy 0.5 curiosity 0.7}
  remember one's schooldays: {is: simple pleasure, feel: 0.35 joy 0.45 sadness 0.2 sentimentality 0.7}
  be outshone by a classmate: {is: misfortune, feel: -0.4 sadness 0.4 anger 0.25 envy 0.75}
  see one's child do well at school: {is: academic success, feel: 0.75 joy 0.75 pride 0.8 love 0.3}
  see one's child struggle at school: {is: suffering of others, feel: -0.5 sadness 0.55 fear 0.45 anxiety 0.45}
  course is well taught: {is: good quality}
  face an unruly class: {is: hassle, feel: -0.5 anger 0.6 sadness 0.25}
