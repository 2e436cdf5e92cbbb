# Sentences in which nothing is felt or judged.
source: model-written
plain:
  facts about devices: |
    The battery is behind the back cover.
    I charge my phone on the kitchen counter.
    The laptop has a fourteen-inch screen.
    It comes in black or silver.
    The power button is on the right-hand side.
    She switched the tablet off and put it in her bag.
    The cable is one metre long.
    My headphones are in the top drawer.
    The router sits on a shelf in the hall.
    He plugged the monitor into the second port.
    The printer takes A4 and letter paper.
    The remote uses two AAA batteries.
    I bought this model in March.
    The screen dims after two minutes by default.
    There is a speaker on each side of the keyboard.
    The left earbud is marked with an L.
    We keep the vacuum under the stairs.
    The camera saves pictures to the memory card.
    My work phone is the grey one.
    The fan is at the rear of the case.
    The watch shows the time and date.
    She set her alarm for seven.
    The television is mounted opposite the window.
    This version has 128 gigabytes of storage.
    I use the laptop for email and the desktop for drawing.
    The light turns green when it is charging.
    He put the controller back on the shelf.
    The box contains a handset, a cable and a leaflet.
    The microphone is next to the charging port.
    Our broadband comes in through the front wall.
    phone's on the table
    The keyboard has a number pad.
    I paired the speaker with the tablet this time.
    The scale can show pounds or kilograms.
    The shop on the corner sells cartridges and cables.
    She took a photo of the meter.
    The drive is formatted as a single partition.
    The hinge opens to 180 degrees.
    My brother has the same phone in blue.
    The doorbell camera faces the path.
  questions about devices and apps: |
    Which charger goes with this one?
    Does it take a SIM card?
    What's the wifi password?
    Is the printer on the second floor or the third?
    How do I change the ringtone?
    is that the 13 inch or the 15
    Where is the volume control?
    Do you use the app or the website?
    Which version are you running?
    Can the screen be rotated?
    What format should the file be in?
    Is there a setting for the date order?
    Which folder do downloads go to?
    Are these headphones wired or wireless?
    How many ports does it have?
    Do I sign in with my email or my username?
    What browser are you on?
    Does the update need a restart?
    Shall I send it as a link or an attachment?
    Who is the admin for this group?
    Is the camera on the front or the back?
    What size batteries does it take?
    Where do I enter the code?
    Which cable is for the monitor?
    can you share your screen
    Is the subscription monthly or annual?
    What language is the program written in?
    Do you keep your photos on the phone or the computer?
    How is the list sorted?
    Which branch should I check out?
  facts about software: |
    The app opens on the calendar view.
    I saved the document in the shared folder.
    Updates are installed on Sunday nights.
    She logged in and checked the timetable.
    The menu is in the top left corner.
    Passwords must have at least twelve characters.
    The site has a page for each branch.
    He uploaded the minutes after the meeting.
    The search box accepts a name or a postcode.
    Notifications appear at the top of the screen.
    I use one account for work and one for home.
    The current version is 4.2.
    The video is eleven minutes long.
    The file is about three megabytes.
    A code is sent by text when you sign in.
    The game has a single-player and a two-player mode.
    We moved the spreadsheet to the new drive.
    The form has three pages.
    She closed the browser and shut the lid.
    Backups run at midnight.
    The map shows roads in yellow.
    I deleted the duplicate and kept the original.
    The build runs on every commit.
    He writes the front end and she writes the server.
    The feed is in date order.
    The call will be on the usual link.
    Messages are kept for ninety days.
    The button at the bottom says Next.
    I posted the opening hours on our page.
    The documentation is in the docs folder.
    sent you the file
    The program reads a text file and prints a table.
    Your basket is shown on the right.
    She changed the font to eleven point.
    The advert runs for fifteen seconds before the video.
    The settings are stored in your profile.
    I installed it on the office computer.
    The chat window is at the lower right.
    Contacts are listed by surname.
    Releases are numbered by year and month.
  facts about work: |
    I work in the accounts department.
    My shift starts at two.
    Her manager is based in the other building.
    The meeting is in room four.
    He has been with the company since 2016.
    We are paid on the last working day of the month.
    Interviews are held on the ground floor.
    The team consists of six people.
    I take the bus to the office.
    She works Tuesdays and Thursdays.
    The rota is pinned up by the kitchen.
    My boss attends the board meeting once a quarter.
    The job involves some driving.
    Lunch is from twelve to one.
    His desk is next to the window.
    The client is a furniture maker.
    Appraisals take place each April.
    The contract is twelve pages long.
    I had a sandwich with a colleague.
    The presentation has fourteen slides.
    Staff use the side entrance.
    She is a nurse and her husband is a surveyor.
    The project has three phases.
    Leave is booked through the staff portal.
    The firm has offices in two cities.
    in the office today, home tomorrow
    He reports to the head of operations.
    The vacancy is listed under Engineering.
    Overtime is recorded in a separate column.
    Our department handles purchasing.
    The uniform is a navy shirt and black trousers.
    I answered some emails and then went to the warehouse.
    The retirement age varies by scheme.
    A CV usually lists the most recent job first.
    The shop employs four people.
    Deadlines are shown in the last column of the plan.
    The supervisor signs the timesheets.
    They hold the team meeting on Mondays.
    The business was registered as a partnership.
    She hung up her coat and turned on the computer.
    Promotion boards meet twice a year.
    The night shift hands over at six.
    My coworker takes the same train.
    Customers are served at the front counter.
    The human resources office is on level three.
    He drives a forklift at the depot.
    Salaries are grouped into seven bands.
    The notice period is one month on either side.
    I share an office with two others.
    What time do you finish today?
  facts about school: |
    The exam lasts two hours.
    My daughter is in Year 5.
    Lectures are held in the main building.
    The school is at the end of our road.
    He teaches geography.
    Term begins on the fourth of September.
    The course has six modules.
    Essays are submitted through the portal.
    She studies chemistry at the university.
    There are twenty-eight pupils in the class.
    Marks are given as percentages.
    The library is next to the science block.
    I have history after lunch.
    The pass mark is printed on the front of the paper.
    Homework is set on Mondays and Wednesdays.
    The head's office is beside reception.
    The degree takes three years full time.
    Calculators are permitted in paper two.
    The teacher took the register.
    Graduation ceremonies are held in the town hall.
    My tutor's room is on the second floor.
    The reading for this week is chapter three.
    A thesis normally includes an abstract.
    The bus picks the children up at eight.
    Students choose two options in the second year.
    The driving test centre is on the ring road.
    He took notes in a blue exercise book.
    The journal appears four times a year.
    Grades run from A to F.
    Which room is the seminar in?
    got maths then french
    The scholarship is named after a former principal.
    Admissions are handled by the central office.
    We worked in groups of four.
    The lab coats hang by the door.
    She went to school in the next town.
    The quiz has ten questions.
    Each credit represents ten hours of study.
    The college has two campuses.
    The bell rings at ten past three.
    Is the textbook the third edition or the fourth?
    The professor wrote the date on the board.
    Candidates write in black ink.
    My classmate lives near the station.
    Reports are issued at the end of each term.
    The course is graded pass or fail.
    The timetable is the same in both weeks.
    He carried his books to the next lesson.
    The playground is behind the hall.
    What subjects are you taking?
  facts about money: |
    The rent goes out on the first.
    I paid by card.
    The bank is next to the chemist.
    She keeps her wallet in her inside pocket.
    The bill comes quarterly.
    We have a current account and a savings account.
    The ticket cost four pounds.
    He took forty out of the cash machine.
    The mortgage is over twenty-five years.
    Tax is deducted at source.
    The lottery is drawn on Wednesdays and Saturdays.
    I put the receipt in the folder.
    The policy renews in June.
    Prices are shown in euros.
    The deposit is equal to one month's rent.
    She counted the change into the till.
    Statements are sent by email.
    The loan is repaid in equal instalments.
    My card expires next year.
    Do you want to pay together or separately?
    The budget has a line for travel.
    He works at an insurance company.
    The fund holds shares and bonds.
    I transferred my half this morning.
    The sort code is on the front of the card.
    Pensions are paid every four weeks.
    The coin has a ship on one side.
    Interest is calculated daily.
    The will is kept at the solicitor's.
    We split the groceries three ways.
    is it cash only or do they take cards
    The invoice number is at the top.
    The tax year ends in April.
    Her salary is paid into the joint account.
    The fee includes postage.
    I changed some money at the airport.
    The raffle tickets are sold at the door.
    Donations are recorded in a separate ledger.
    The balance is shown on the first screen.
    How much is a single fare?
    The branch opens at half past nine.
    He wrote a cheque and put it in the envelope.
    Child benefit is administered by the tax office.
    The exchange rate is updated each morning.
    The account is in both our names.
    Fines are paid at the second window.
    She filed the bank letters by date.
    The total comes to eighteen fifty.
    Savings rates are listed on the back page.
    Which account should I use?
  facts about the home: |
    The boiler is in the kitchen cupboard.
    We live on the third floor.
    The bins go out on Thursday.
    Our neighbours have a red car.
    The landlord lives in the next town.
    I put a wash on after breakfast.
    The flat has two bedrooms.
    The stopcock is under the sink.
    She hung the keys on the hook.
    The roof is slate.
    The fridge is to the left of the cooker.
    My housemate works at the hospital.
    The lift is opposite the stairs.
    He ran the tap and filled the kettle.
    The heating comes on at six.
    There's a smoke alarm on each landing.
    The plumber has a unit on the industrial estate.
    The garden faces west.
    The sheets are in the airing cupboard.
    We moved here in 2012.
    The lease runs from August to July.
    The bathroom is at the top of the stairs.
    I watered the plants and locked the back door.
    The walls are painted white.
    The driveway is shared with number nine.
    The dog sleeps in the utility room.
    Plates go in the cupboard above the dishwasher.
    The meter is outside by the gate.
    She put the sofa against the long wall.
    The house was built in the thirties.
    The fence runs along the north side.
    im home, in the kitchen
    The toilet is the second door on the left.
    He emptied the dryer and went upstairs.
    The loft is reached by a ladder.
    Our street has houses on one side only.
    The windows open inwards.
    Milk is in the fridge door.
    The estate agent's is on the high street.
    Which day is recycling?
    The wardrobe comes in two boxes.
    The cooker is gas and the oven is electric.
    I usually shower in the morning.
    The fuse box is above the front door.
    The people next door run the newsagent's.
    The carpet is grey in the hall and beige in the bedrooms.
    Where do you keep the mugs?
    The ceiling is eight feet high.
    The spare key is with my sister.
    Water is metered in this building.
  counters, queues and procedures: |
    Take a ticket and wait for your number.
    The help desk is by the main entrance.
    The call lasted about five minutes.
    Visitors sign in at reception.
    Permits are issued at window three.
    The journey takes forty minutes.
    There is a ramp at the side and steps at the front.
    The test is done with a swab.
    Applications are processed in the order received.
    I rang the office and confirmed the address.
    The standard package includes two sessions.
    Bicycles are kept in the rack outside.
    She handed the form to the clerk.
    The office closes for lunch at one.
    Processing takes ten working days.
    Each applicant is given a reference number.
    He showed his pass and went through.
    The waiting room has twenty seats.
    You can apply online or by post.
    Lines are open from eight until six.
    The second attempt uses the same form as the first.
    The gate is opened at dawn.
    I went in, collected the certificate and came home.
    Staff wear green lanyards.
    The queue forms to the left of the door.
    Appointments are fifteen minutes long.
    Two forms of identification are required.
    The extension for enquiries is 204.
    The sign lists the opening times.
    Results are sent to the address on file.
  computing terms: |
    Kill the process and start a new one.
    The parent waits for the child to terminate.
    An orphan process is adopted by init.
    A zombie is a process whose exit status has not been read.
    The function throws an exception if the list is empty.
    Errors are written to standard error.
    The garbage collector frees unreachable objects.
    Press Escape to abort.
    The daemon listens on port 8080.
    A page fault transfers control to the kernel.
    Each thread holds the lock while in the critical section.
    The test asserts that the call fails with code 2.
    A greedy match takes as many characters as it can.
    Lazy evaluation defers the work until the value is needed.
    The dirty bit is set when the page is written.
    A cache miss sends the request to the next level.
    The certificate is added to the trust store.
    Execute the script from the project root.
    The destructor runs when the object goes out of scope.
    Dead code is removed by the optimiser.
    A weak reference does not keep its target alive.
    The promise is either resolved or rejected.
    Set the log level to warning, error or fatal.
    The command returns zero on success.
    Use blame to see who last changed each line.
    A friend class can access private members.
    The hash table resolves collisions by chaining.
    Messages that expire go to the dead letter queue.
    The heartbeat is sent every five seconds.
    The health check calls the status endpoint.
    Lossy compression discards some of the data.
    The loss is averaged over the batch.
    The agent receives a reward at each step.
    A confusion matrix has one row for each class.
    The break statement exits the innermost loop.
    The signal handler traps the interrupt.
    Graceful shutdown closes open connections first.
    Drop the temporary table at the end of the session.
    The transaction is committed or rolled back.
    Invalidate the token on logout.
    The panic macro unwinds the stack.
    Unsafe blocks may dereference raw pointers.
    A naive implementation uses two nested loops.
    The worst case is quadratic and the best case linear.
    The firewall rule denies inbound traffic by default.
    Optimistic locking compares version numbers at write time.
    The victim page is chosen by the eviction policy.
    The stress test sends a thousand requests a second.
    Dependency injection passes the service to the constructor.
    The bug tracker assigns each issue a number.
    Strip the trailing whitespace and split on commas.
    The host and the guest share a clock.
    Privileged instructions run in ring zero.
    A race detector is enabled with this flag.
    The happy path is the first case in the test file.
    Fault tolerance is configured per cluster.
    The crash reporter writes to the directory named below.
    Truncate the file to zero length.
    The ignore file lists patterns, one per line.
    Smart quotes can be toggled under Preferences.
  financial and accounting terms: |
    Investments are carried at fair value.
    The trust's assets are held by two trustees.
    Goodwill is reviewed annually for impairment.
    The profit and loss account follows the balance sheet.
    Liabilities are classified as current or non-current.
    Depreciation is charged on a straight-line basis.
    The bond matures in 2031.
    Gross margin is revenue less cost of sales.
    Shares outstanding are shown in thousands.
    A credit entry appears on the right of the ledger.
    Bad debt expense is account 6400.
    The stress test uses three scenarios set by the regulator.
    Gains and losses are recognised on disposal.
    The strike price is fixed when the option is written.
    Preferred stock ranks ahead of common stock.
    Accrued interest is added to the clean price.
    The dirty price includes the coupon earned to date.
    A short position is recorded as a negative quantity.
    Risk weights are given in the appendix.
    The default rate is defined in clause nine.
    Net worth equals assets minus liabilities.
    The grace period is fifteen days.
    Securities are settled two days after the trade.
    The beneficiary is named on the schedule.
    Equity consists of share capital and reserves.
    A haircut is the discount applied to collateral.
    The yield curve plots rates against maturity.
    Appreciation and depreciation are measured against the dollar.
    The premium is payable annually in advance.
    Sunk costs are excluded from the calculation.
    The death benefit is stated on page two of the policy.
    Free cash flow is defined in note twelve.
    A stop-loss order specifies a trigger price.
    The combined ratio adds the loss ratio and the expense ratio.
    Inferior goods are those for which demand falls as income rises.
    Perfect competition assumes many buyers and sellers.
    Utility is plotted on the vertical axis.
    The deficit or surplus is carried forward.
    Write-offs are posted at month end.
    The surrender value is calculated by the actuary.
    Exposure is reported by sector and region.
    The fund's benchmark is a broad market index.
    Consumer confidence is surveyed monthly.
    A bull spread uses two call options.
    Retained earnings appear in the third column.
    The redemption date is printed on the certificate.
    Bonus shares are issued in proportion to holdings.
    The burden rate allocates overhead to labour hours.
    Distressed debt is one of the categories in the table.
    The accounts give comparative figures for the prior year.
    Tax relief is claimed in box fourteen.
    The promissory note names the maker and the payee.
    Aged receivables are grouped in thirty-day bands.
    Volatility is the standard deviation of returns.
    A sinking fund receives equal yearly payments.
    Shock scenarios shift the curve by one hundred basis points.
    The charge is registered against the property.
    Terminal value is discounted to the present.
    Reconcile the petty cash to the vouchers.
    The ledger closes on the fifth working day.
  legal terms: |
    The parties agree to act in good faith.
    Either party may terminate on thirty days' notice.
    This deed is executed in two counterparts.
    The tenant shall have quiet enjoyment of the premises.
    Consideration is the sum stated in Schedule 1.
    "Damages" has the meaning given in clause 2.
    The letter is marked "without prejudice".
    The burden of proof is described in chapter four.
    Each party shall hold the other harmless.
    The headings are for convenience only.
    If a provision is void, the remainder continues in force.
    The testator signs in the presence of two witnesses.
    A complaint is the document that begins a civil action.
    The defendant's name appears second in the caption.
    Relief is set out in the final paragraph of the pleading.
    The court sits from ten until four.
    Fair use is assessed under four factors.
    Disputes are governed by the law of the seat.
    The injured party is referred to as the claimant.
    An easement benefits the dominant tenement.
    The settlor transfers the property to the trust.
    This clause survives expiry of the agreement.
    Notice is deemed served on the second business day.
    The guarantor's details are given overleaf.
    Offences are listed alphabetically in the index.
    The statute was amended in 1998.
    A motion to strike is filed with the clerk.
    The appeal form is available from the registry.
    Best endeavours and reasonable endeavours are separately defined.
    Force majeure includes fire, flood and war.
    The licence is non-exclusive and royalty-free.
    Title passes on delivery.
    The award shall be in writing and state its date.
    Criminal law is taught in the first year.
    Privilege attaches to communications with counsel.
    The instrument is stamped and entered in the register.
    The singular includes the plural.
    An interested person may inspect the file.
    The term "hostile witness" is explained in the glossary.
    Satisfaction of the charge is recorded on form four.
    The executor gathers in the estate.
    Infringement is dealt with in Part III.
    No waiver is effective unless in writing.
    The bill had its second reading in May.
    The judge's associate keeps the list.
    Limitation periods are tabulated below.
    The company is limited by guarantee.
    A natural person means an individual.
    Exhibits are numbered consecutively.
    The warranty period begins on the date of purchase.
    Service may be made at the registered office.
    The section on negligence runs to forty pages.
    Custody of the records rests with the secretary.
    The undersigned accepts the terms above.
    References to a breach include an anticipated breach.
  physics, chemistry and engineering terms: |
    Connect the red lead to the positive terminal.
    The critical temperature of water is 374 degrees Celsius.
    Stress is force divided by area.
    Strain is dimensionless.
    The electron returns from the excited state to the ground state.
    An ideal gas obeys this equation at all pressures.
    The noble gases occupy the last column.
    Resistance is measured in ohms.
    The isotope decays with a half-life of eight days.
    Opposite charges attract and like charges repel.
    The cable is in tension and the column in compression.
    Fatigue life is plotted on a logarithmic scale.
    The specimen is loaded to failure.
    Dead load is the weight of the structure itself.
    The shock absorber is mounted behind the spring.
    Destructive interference occurs at half a wavelength.
    The strong force acts between quarks.
    The charm quark is heavier than the strange quark.
    A weak acid dissociates only in part.
    Free radicals have an unpaired electron.
    The solution is agitated for two minutes.
    Degenerate states share the same energy.
    The tolerance is plus or minus a tenth of a millimetre.
    Noise is expressed in decibels.
    Friction acts parallel to the surface.
    The nucleophile attacks the carbonyl carbon.
    A sacrificial anode is bolted to the hull.
    The relief valve opens at six bar.
    Entropy is often described as disorder.
    An electron and a positron annihilate to give two photons.
    The collision is treated as elastic.
    A rich mixture contains more fuel than a lean one.
    The piston is at top dead centre.
    Bleed the line at the highest point.
    Heat loss is proportional to the temperature difference.
    The amplifier has a gain of twenty.
    Negative feedback is taken from the output.
    The breakdown voltage is listed in the data sheet.
    An exploded view is given in figure three.
    The relaxation time depends on viscosity.
    Impurities are added to silicon in controlled amounts.
    Work is done when a force moves its point of application.
    The beam is simply supported at both ends.
    Creep is measured at constant load.
    The burn lasts forty seconds and raises the orbit.
    Escape velocity depends on mass and radius.
    The reaction is spontaneous at room temperature.
    Quench the steel in oil and then temper it.
    The fault current is calculated at each busbar.
    A perturbation is added to the Hamiltonian.
    The live conductor is brown and the neutral blue.
    Dark matter is inferred from rotation curves.
    The mixture is left to reach equilibrium.
    The crystal has one vacancy defect per thousand sites.
    Impact strength is measured with a pendulum.
    The forbidden band lies between the two allowed bands.
    Sympathetic vibration occurs at the same frequency.
    The waste gate is operated by a diaphragm.
    The lens has a focal length of fifty millimetres.
    Pressure increases with depth.
  mathematics and statistics terms: |
    Error bars show one standard deviation.
    The product of two negative numbers is positive.
    We reject the null hypothesis when p is below the threshold.
    The confidence interval is given in brackets.
    Pi is irrational.
    A perfect number equals the sum of its proper divisors.
    Each trial ends in success or failure.
    The expected value of a fair die is three and a half.
    An improper fraction has a numerator at least as large as its denominator.
    The function has a critical point at zero.
    The estimator is unbiased.
    An acute angle is less than ninety degrees.
    The imaginary part is written second.
    The proof is by contradiction.
    The trivial solution is x equal to zero.
    Goodness of fit is reported in table two.
    The hazard function is the rate at time t.
    Survival curves are drawn as steps.
    A false positive is also called a type I error.
    The residuals are plotted against the fitted values.
    The series is dominated by its first term.
    The inequality holds for all n greater than three.
    The argument of the function is a real number.
    Odd and even terms are summed separately.
    The problem has two unknowns.
    Eliminate y from the second equation.
    The mean is shown as a dashed line.
    Regret is defined as the difference between the two payoffs.
    A well-behaved function here means a differentiable one.
    The matrix is positive definite.
    Outliers are marked with circles.
    The optimal solution lies at a vertex.
    Chaos theory studies sensitivity to initial conditions.
    The sample was divided into quartiles.
    Missing values are coded as 99.
    The penalty term is multiplied by lambda.
    The set is closed under addition.
    Significant figures are counted from the first non-zero digit.
    Let G be a simple graph.
    The remainder vanishes in the limit.
    Two amicable numbers are 220 and 284.
    The power of the test depends on sample size.
    The discriminant determines the number of roots.
    Round to two decimal places.
    Uncertainty is propagated in quadrature.
  medical and biological terms: |
    The stress test is performed on a treadmill.
    The inferior vena cava enters the right atrium.
    The superior surface is convex.
    The sympathetic chain runs alongside the spine.
    Pain is recorded on a scale from zero to ten.
    The chief complaint is entered in the first field.
    Gram-negative cells stain pink.
    Blood group O positive is written O+.
    Depression of the mandible opens the mouth.
    Programmed cell death shapes the digits of the embryo.
    Natural killer cells are a type of lymphocyte.
    The dominant allele is written with a capital letter.
    The wild type is used as the control.
    The culture is incubated for forty-eight hours.
    The critical care unit is on level two.
    Vital signs are taken every four hours.
    The patient lies supine with the arms at the sides.
    Dead space is the air that takes no part in gas exchange.
    The blind spot corresponds to the optic disc.
    The trial was double-blind.
    Adverse events are coded using a standard dictionary.
    The tablet is taken once daily with water.
    The terminal ileum joins the caecum.
    Gross anatomy is taught before histology.
    Heat shock proteins are named by molecular weight.
    The false ribs are the eighth to the twelfth.
    Inhibitory neurons release this transmitter.
    The glucose tolerance test takes two hours.
    Discharge summaries are filed under the date of admission.
    The host cell supplies the ribosomes.
    A nonsense mutation introduces a stop codon.
    Fitness is measured as the number of offspring.
    The cancer registry uses four-digit codes.
    Infectious diseases is the third door along the corridor.
    The cuff is placed above the elbow.
    Inspiration lasts about two seconds at rest.
    The daughter cells each receive one copy.
    Mortality tables are arranged by age and sex.
    The trauma module is taught in the spring.
    The sample is spun for ten minutes.
    Affinity is expressed as a dissociation constant.
    The wound dressing comes in three sizes.
    The anxiety questionnaire has seven items.
    Predator and prey densities are the two variables.
    The lesser trochanter lies below the neck of the femur.
    Resting potential is about minus seventy millivolts.
    Tears drain through the nasolacrimal duct.
    The fracture clinic shares a reception with radiology.
    Essential amino acids are marked with an asterisk.
    The needle gauge is printed on the hub.
    Arousal is scored from the sleep recording.
    The virus has a single strand of RNA.
    Toxicology is a separate section of the report.
    The heart has four chambers.
    Label each tube with the date and time.
  terms of other trades: |
    The fault runs north to south for sixty kilometres.
    A depression is an area of low pressure.
    Relief is shown by contour lines.
    The strike and dip of the bed are marked on the map.
    The river's mouth is two miles wide.
    A perfect fifth spans seven semitones.
    The piece ends on a diminished chord.
    Set the attack and decay with the first two knobs.
    Grace notes are printed small.
    The past perfect is formed with "had".
    Stress falls on the second syllable.
    The subject and verb agree in number.
    The negative is formed by adding "not".
    Widows and orphans are controlled in the paragraph settings.
    Allow three millimetres of bleed on each edge.
    The hero image spans the full width of the page.
    Shoot at a wider aperture for a shallower depth of field.
    Dodge the shadows and burn the highlights.
    Cut the fabric on the bias.
    The wrong sides of the cloth face each other.
    Deadhead the roses in July.
    The weeping willow is on the east bank.
    Love means zero in tennis scoring.
    The penalty spot is twelve yards from the goal line.
    A sacrifice bunt advances the runner.
    The bishop attacks along the diagonal.
    Dead reckoning uses speed, heading and time.
    The angle of attack is measured from the chord line.
    The terminal has two piers.
    A distressed finish is applied with wax and sandpaper.
    Use a bastard file for the first pass.
    The jack rafter meets the hip.
    The king post stands at the centre of the truss.
    The brilliant cut has fifty-seven facets.
    Fine sand passes through the smaller sieve.
    The critical path is drawn in red.
    A blind hem is sewn from the inside.
    The mean high water mark is the boundary.
    Kill the house lights on cue twelve.
    The magnitude scale runs backwards, so brighter stars have lower numbers.
  manuals and instructions: |
    Press and hold the button for three seconds.
    Remove the protective film before use.
    Insert tab A into slot B.
    Turn the dial clockwise to increase the temperature.
    Tighten the four screws by hand.
    Select Settings, then Display.
    Align the arrow with the notch.
    The indicator flashes twice during pairing.
    Wipe with a dry cloth.
    Store upright.
    Refer to the table on page nine for error codes.
    To cancel, press the star key.
    Lift the lever to release the tray.
    Replace the filter every six months.
    Lay the side panel face down on the floor.
    Fill to the line marked MAX.
    Slide the cover until it clicks.
    Allow the first coat to dry for four hours.
    Disconnect from the mains before removing the lid.
    Feed the thread through the guide from left to right.
    Repeat steps three to five for the other leg.
    The serial number is on the underside.
    Choose a language from the list.
    Drill a six-millimetre hole at each mark.
    Machine wash at thirty degrees.
    Tear along the dotted line.
    Shake well.
    Use the arrow keys to move between fields.
    The unit enters standby after ten minutes.
    Load paper with the print side up.
    Point the remote at the sensor.
    Inflate to the pressure shown on the sidewall.
    Depress the clutch and select first gear.
    Strike the chisel squarely with the mallet.
    Break the seal and unscrew the cap.
    The troubleshooting section begins on page forty.
    Discard the packing pieces.
    Fold the handle flat for storage.
    Enter the time in 24-hour format.
    Place the bracket over the holes and hold it level while a second person inserts the two upper bolts.
    Optional accessories are listed at the back.
    Scan the code to register the product.
    Keep these instructions with the appliance.
    Pull the tab to activate the battery.
    Drag the slider to the right.
    The emergency stop is the red button on the left.
    Rinse the jug and refit it to the base.
    Cut the wire to length and strip ten millimetres from each end.
    Set the switch to position two.
    Illustrations may differ from your model.
    Close the door and select a programme.
    Measure from the floor to the sill.
    Apply a thin layer to both surfaces.
    When the display shows the clock, release both keys and wait for the tone.
    Check the oil with the engine off.
  recipes: |
    Beat the eggs with the sugar.
    Whip the cream to soft peaks.
    Crush two cloves of garlic.
    Bruise the lemongrass with the back of a knife.
    Punch down the dough and divide it in half.
    Shock the beans in iced water.
    Sweat the onions over a low heat.
    Pound the chicken to an even thickness.
    Stir in the sour cream.
    Add a dash of bitters.
    Leave the meat to rest for ten minutes.
    Preheat the oven to 180 degrees.
    Simmer until tender.
    Chop the parsley finely.
    Serves four.
    Grease and line a round tin.
    Bring a large pan of salted water to the boil.
    Fold in the flour.
    Skin and bone the fish.
    Scald the milk and set it aside.
    Toss the leaves in the dressing.
    Drain and reserve a cup of the liquid.
    Bake blind for fifteen minutes.
    Score the fat in a diamond pattern.
    Season with salt and pepper.
    Cut the butter into cubes.
    Chill for an hour.
    Reduce the stock by half.
    Smash the cucumbers and sprinkle with salt.
    Use stale bread for the crumbs.
    Roll out to the thickness of a coin.
    Brown the mince in batches.
    Dissolve the yeast in warm water.
    Grate the zest of one lemon.
    Pour the batter into the centre of the pan.
    Cover and leave overnight.
    Tear the basil over the top.
    You will need a sieve and two bowls.
    Halve the blood oranges and squeeze them.
    Spoon the devilled filling into the whites.
    Smother the chops with the onions and put on the lid.
    Turn once during cooking.
    Sift the icing sugar.
    Split the vanilla pod lengthways.
    Strain through muslin into a jug.
    Two hundred grams of plain flour.
    Melt the chocolate over a pan of water.
    Thread the peppers and mushrooms onto skewers, brush with oil and grill for four minutes on each side.
    Prick the base with a fork.
    Freeze in portions.
  forms and notices: |
    Please print in block capitals.
    Date of birth.
    Tick all that apply.
    If no, go to question 8.
    Name of emergency contact.
    Marital status: single, married, divorced or widowed.
    Sign and date below.
    Fields marked with an asterisk are required.
    For office use only.
    Enter your gross annual income.
    List any allergies in the space provided.
    Attach one passport-sized photograph.
    State the reason for your visit.
    Have you lived at this address for more than three years?
    Continue on a separate sheet if necessary.
    Return the top copy and keep the yellow one.
    Relationship to applicant.
    Number of dependants.
    Give the date of loss in day, month, year order.
    Circle one answer in each row.
    The scale runs from "very dissatisfied" to "very satisfied".
    This page is intentionally blank.
    Delete as appropriate.
    Preferred method of contact.
    I confirm that the details above are correct.
    Section C is completed by the employer.
    Quote your reference in all correspondence.
    Place of issue.
    Enter zero if none.
    The fire alarm is tested on Wednesdays at eleven.
    Lost property is held at the front desk.
    The accident book is kept in the first aid room.
    Deliveries to the rear.
    Complaints and compliments forms are in the rack.
    Maximum eight persons.
    Terms and conditions apply.
    Highest qualification obtained.
    Do you hold a full driving licence?
    Write the amount in words and figures.
    Previous surname, if any.
    Births, deaths and marriages are on the first floor.
    This door is alarmed.
    Allow five working days.
    Postcode or ZIP code.
    A parent or guardian signs for anyone under eighteen.
  office email: |
    Please find the agenda attached.
    Kind regards.
    I've moved our catch-up to three o'clock.
    Copying in the finance team for visibility.
    The minutes are in the usual folder.
    Could you confirm the number of attendees?
    I am out of the office until Monday.
    Dear all, the car park will be repainted on Saturday.
    See my comments in the margin.
    Best wishes, Facilities.
    Let me know which slot suits.
    Forwarding for your records.
    The dial-in details are below.
    Timesheets are collected on Friday as usual.
    Further to your message, the order number is 5531.
    I'll send the figures after lunch.
    The room has been changed to 2B.
    Noted.
    Please use the new template from January.
    This mailbox is checked twice a day.
    Item four is the risk register.
    Are you free on Thursday morning?
    I have a conflict at ten, so I've put eleven.
    The disaster recovery plan is document seven in the pack.
    Action points are in bold.
    Apologies were received from two members.
    To whom it may concern.
    The draft is with the legal team.
    Here is the link to the slides.
    We will cover the remaining items next week.
    Stationery orders go in on the first of the month.
    Can you add me to the distribution list?
    Yours faithfully.
    My extension has changed to 318.
    The customer success team sits on the fourth floor.
    The kick-off is scheduled for the ninth.
    The invitation has been updated with the address.
    Version three replaces the one sent yesterday.
    Please reply with your sandwich choice.
    The outstanding items are listed on the second tab.
    As discussed, I have split the table into two and added a column for the supplier's reference.
    Sent from my phone.
    The strengths, weaknesses, opportunities and threats go on slide six.
    I'm working from the other site today.
    The visitor will arrive at half past two.
    Subject: quarterly stock count.
    This message is intended for the named recipient.
    Reminder that the clocks change this weekend.
    Who is taking the notes?
    The loss prevention team has moved to room twelve.
  research and technical reports: |
    Participants were randomly assigned to two groups.
    The results are summarised in table three.
    Samples were collected at monthly intervals.
    Section two describes the method.
    The authors declare no conflict of interest.
    Measurements were repeated three times.
    The survey was conducted by telephone.
    Figure four shows the apparatus.
    All times are given in UTC.
    Data were analysed with a mixed model.
    The site lies two kilometres east of the village.
    Abbreviations are listed in the appendix.
    The literature on aggression is reviewed in chapter two.
    Happiness was measured with a four-item scale.
    The variable "trust" takes values from one to five.
    Faces were labelled as angry, sad or neutral.
    Failure modes are numbered F1 to F9.
    The threat model is set out in section three.
    Severity and likelihood form the two axes.
    Crash test dummies are instrumented at the head and chest.
    The flood plain is shaded blue.
    Casualty insurance is treated in a later volume.
    Each core was cut into ten-centimetre lengths.
    The model has three layers.
    Temperatures were logged every minute.
    The standard was last revised in 2015.
    Interviews were recorded and transcribed.
    The control group received no treatment.
    Units are metric throughout.
    Poverty thresholds are adjusted for household size.
    The index of deprivation combines seven domains.
    The questionnaire was piloted with twelve people.
    Acceptance criteria are given for each requirement.
    The pipeline is buried at a depth of one metre.
    Values in parentheses are standard errors.
    This report covers the period from January to June.
    Stimuli were presented for 200 milliseconds.
    The damage parameter ranges from zero to one.
    Readings were taken upstream and downstream of the weir at the same hour on each of five consecutive days.
    References follow the conclusion.
  specifications and definitions: |
    Operating temperature: zero to forty degrees.
    Weight 1.2 kilograms.
    Input 230 volts, 50 hertz.
    The housing is made of aluminium.
    Mean time between failures is stated in hours.
    A byte is eight bits.
    The thread is M6.
    Sold in packs of ten.
    The tank holds forty-five litres.
    Dimensions exclude the handle.
    The connector has nine pins.
    A fathom is six feet.
    The field accepts up to 255 characters.
    Status 404 means "not found".
    The flag defaults to false.
    The method returns a list of strings.
    Grade A and grade B refer to sheet thickness.
    The term "fatal" denotes the highest log level.
    The fuse is rated at thirteen amps.
    Paper weight is given in grams per square metre.
    The motor turns at 1,400 revolutions a minute.
    A kill switch is fitted to the handlebar.
    The panic bar is mounted one metre above the floor.
    The dead man's handle is on the driver's right.
    The idler pulley is part number 27.
    Economy, Comfort and Sport are the three modes.
    The sensor reports once a second.
    Each pallet carries forty-eight cartons.
    The abort code occupies the last two bytes.
    Colour: off-white.
  everyday errands at work, school and home: |
    I plugged the laptop in and opened my notes.
    The phone is at about half charge.
    He turned the volume down a notch and went on reading.
    We have one television, in the living room.
    She printed two copies and stapled them.
    The technician noted the serial number.
    I wear the watch on my left wrist.
    The dishwasher was running when I left.
    He keeps a spare cable at the office.
    The tablet belongs to the school.
    I changed my password this morning, as we do each quarter.
    She opened the app and looked up the bus times.
    The website lists the staff by department.
    He copied the photos into a folder named June.
    The update changes the version number in the footer.
    We use the same program as the other branch.
    I read the message and put the date in the calendar.
    The account was opened in the company's name.
    She typed the address into the map.
    The code is split across four files.
    My manager asked which days I work next week.
    I handed the keys to the evening shift.
    The interview room is also used for training.
    He told the customer where the lifts were.
    We went through the agenda in order.
    Her job title is operations assistant.
    The payslip shows hours, rate and deductions.
    I spoke to a colleague about the delivery dates.
    The director's office overlooks the yard.
    He took his break at the usual time.
    The teacher handed out the worksheets.
    I returned two books to the library.
    She sat in the third row for the lecture.
    The exam board is based in another city.
    We have a double lesson on Fridays.
    His essay is about canals.
    The results are listed by candidate number.
    I walked past the university on the way to the shops.
    The class meets in the annexe this term.
    She wrote her name at the top of the page.
    I paid the gas bill online, the same as last month.
    He put the coins in the dish by the door.
    The bank sent a new card with the same number.
    We keep the insurance papers in the blue file.
    She asked for the amount in tens.
    The rent includes water.
    I looked at the statement and entered the totals.
    The cashier asked whether I wanted a receipt.
    His wages go in weekly and mine monthly.
    The price is on the shelf edge.
    I said good morning to the neighbour and got in the car.
    The landlord's number is on the fridge.
    She drew the curtains and switched on the lamp.
    We eat in the kitchen on weekdays.
    He read the meter and wrote down the figure.
    The radiator is under the window.
    I took the rubbish down on my way out.
    The builder measured the doorway.
    There are four flats on each floor.
    The mop lives behind the cellar door.
  more loaded words as terms: |
    The watchdog timer is reset on each pass through the loop.
    A poison message is moved to a separate queue after five deliveries.
    Tombstones mark deleted rows until the next compaction.
    The scheduler uses ageing to bound starvation.
    A deadly embrace is an older name for deadlock.
    The smoke tests run before the full suite.
    The sanity check compares the two totals.
    Nice values range from minus twenty to nineteen.
    Hit the return key at the prompt.
    The pretty printer indents by four spaces.
    The honest party follows the protocol as written.
    The adversary is modelled as a polynomial-time algorithm.
    Cold storage and hot storage are billed per gigabyte.
    The golden file holds the expected output.
    Suspend and resume are both handled by the driver.
    The abandonment option is valued with a binomial tree.
    A naked call is one written without holding the stock.
    The suspense account is cleared at the end of each month.
    Wasting assets are those with a life of fifty years or less.
    A friendly society is a type of mutual organisation.
    The angel round precedes the first venture round.
    Moral hazard is the subject of lecture six.
    Favourable and adverse variances are shown in separate columns.
    The bill is honoured on presentation.
    Junk bonds are also called high-yield bonds.
    Frustration of contract is covered in the next chapter.
    An innocent misrepresentation is one of three kinds.
    The officer holds the post at the pleasure of the board.
    The demised premises are edged red on the plan.
    A letter of comfort is issued by the parent company.
    The doctrine of clean hands belongs to equity.
    Nuisance parameters are integrated out.
    The sum telescopes and the middle terms cancel.
    A pathological example is given in exercise nine.
    The ring has exactly one maximal ideal.
    The forgetful functor maps each group to its underlying set.
    The lone pair sits on the nitrogen atom.
    The catalyst poison is added in a measured dose to set selectivity.
    Hydrophobic tails point towards the centre of the membrane.
    The parasitic capacitance is about two picofarads.
    The aggressor net and the victim net run side by side in the diagram.
    The choke is wound on a ferrite core.
    The mother liquor is decanted from the crystals.
    The disturbance enters the loop after the controller.
    The funny current flows in pacemaker cells.
    The knockout line lacks the second exon.
    The irritability of a tissue is its capacity to respond to a stimulus.
    Benign and malignant are the two labels in the teaching set.
    The suicide gene is placed downstream of the promoter.
    The startle reflex is tested with a brief tone.
    The dead zone of the joystick is set to five percent.
    The pride of lions is the unit of observation.
    The badlands are mapped as a separate landform.
    The triumphal arch is item twelve in the survey.
    The sad iron is catalogued under domestic metalwork.
    The worm gear meshes with a forty-tooth wheel.
