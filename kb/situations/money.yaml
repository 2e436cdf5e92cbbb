# Money: gains, debts, bills, losses, being swindled and being provided for.
source: model-written
situations:
  # Money coming in
  money coming in: {is: windfall gain}
  win the lottery: {is: money coming in, feel: 0.85 joy 0.9 surprise 0.7, say: win lottery|lotto|jackpot; hit jackpot; winning ticket; my numbers come up; win on scratch card}
  win a sum of money: {is: money coming in, say: win <money>; win cash prize; win <number> dollars|pounds|euros|bucks; win big at casino; win bet}
  win a prize draw: {is: money coming in, say: win raffle|giveaway|sweepstakes; win prize draw; win tickets|voucher; win free trip|holiday}
  find some money: {is: pleasant surprise, say: find <money> in pocket|coat|jacket; find <money> on street|ground|pavement|sidewalk; find <number> dollars|pounds|bucks|quid}
  inherit some money: {is: money coming in, feel: 0.45 joy 0.5 surprise 0.4, say: inherit <money>; inherit fortune; receive inheritance; come into money; leave me <money> in will}
  get a tax refund: {is: money coming in, say: get tax refund|rebate; tax refund arrive|come|hit; get tax back}
  be given money: {is: money coming in, feel: 0.6 joy 0.65 trust 0.25 surprise 0.25, say: <loved one> give|send me <money>; get birthday money; get gift card; raise my allowance}
  get paid at last: {is: good fortune, feel: 0.5 joy 0.6, say: just|finally get paid; it be payday; paycheck|salary hit|land; get back pay}
  find more in the account than thought: {is: pleasant surprise, say: more money than i think|expect; unexpected check|cheque|payment|deposit; <bill> lower than expected}
  profit on an investment: {is: money coming in, feel: 0.65 joy 0.7 optimism 0.4, say: investment pay off; my stocks|shares|portfolio go up; double|triple my money; make killing on; sell at profit}
  sell for a good price: {is: money coming in, say: sell above|over asking; get full asking price; worth more than i think; finally sell house}
  be awarded compensation: {is: trouble over, say: get|receive|win compensation|settlement|payout; insurance pay out; approve my claim}
  reach a fundraising goal: {is: achieving something, feel: 0.7 joy 0.75 trust 0.4, say: reach|hit fundraising goal|target; donations pour in; fully funded; raise <money> for charity}
  pay less than expected: {is: good value, feel: 0.5 joy 0.55, say: save a fortune; save me <money>; get it for free; get it half price; <bill> go down}

  # On one's feet
  money worries over: {is: trouble over}
  pay off a debt: {is: money worries over, feel: 0.75 joy 0.8 pride 0.5, was: pay off the house, say: pay off debt|loan|mortgage; pay off credit card; debt free; out of debt; make final|last payment; clear my debt; pay off mortgage; mortgage free; last mortgage payment}
  have a debt forgiven: {is: money worries over, say: forgive|cancel my debt|loan; waive <bill>; write off my debt; wipe my debt}
  get a loan approved: {is: money worries over, feel: 0.6 joy 0.65 anticipation 0.35, say: approve my loan|mortgage; get approved for loan|mortgage; financial aid come through; funding come through}
  be paid back: {is: keeping faith, feel: 0.5 trust 0.55 joy 0.4, say: pay me back; repay me; pay back every penny|cent}
  be able to afford something: {is: money worries over, say: can finally afford; save enough for|to; have money left over; buy with my own money}
  reach a savings goal: {is: achieving something, say: reach|hit savings goal; my savings grow; credit score go up; financially independent}
  be financially secure: {is: being safe, say: financially secure|stable; have emergency fund; have nest egg; set for life; all bills be paid}
  be covered by insurance: {is: being safe, say: insurance cover everything|it; fully insured; bank refund|reimburse me; bank catch|stop fraud}
  recover lost valuables: {is: trouble over, say: find my wallet|purse; get my wallet|purse back; wallet|purse turn up}
  help with money: {is: being helped}
  be lent money in need: {is: help with money, say: lend|loan me <money>; bail me out; tide me over; help me financially; cosign my loan}
  have a bill paid by another: {is: help with money, say: <someone> pay my <bill>; cover my rent|tuition; pick up tab; pay for my groceries|education|studies; put me through <school>}
  have friends club together: {is: help with money, say: everyone chip in; club together; start fundraiser for me; have whip round}
  be given time to pay: {is: help with money, say: give me more time to pay; let me pay later; landlord lower rent; pay me when you can}
  entrust money to someone: {is: relying on someone, say: trust <someone> with my <money>; open joint account; handshake deal; give <someone> power of attorney}
  money plans: {is: making plans}
  save up for something: {is: money plans, feel: 0.3 anticipation 0.65 hope 0.3, say: save up for; put <money> aside; save for house|deposit|wedding|trip|retirement; start saving; put money aside; save every penny for, was: save up for it}
  draw up a budget: {is: money plans, say: make|set budget; plan my finances; start investing; open savings account}
  wait for payday: {is: something ahead, say: wait for|until payday; payday tomorrow; get paid tomorrow|friday; <time span> until|till payday}
  wait for a lender's answer: {is: awaiting news, feel: 0 anticipation 0.7 fear 0.25 anxiety 0.3 hope 0.35, say: apply for loan|mortgage; wait for loan|mortgage approval; wait to hear from bank}
  try one's luck with money: {is: awaiting news, feel: 0.15 anticipation 0.7 hope 0.4, say: buy lottery ticket; place bet; enter raffle|giveaway|sweepstakes; put in bid}

  # Going short
  money trouble: {is: hard times}
  have no money: {is: money trouble, say: have no money; run out of money; i be broke; flat broke; not have penny|dime; empty bank account; down to my last <money>}
  be unable to afford something: {is: money trouble, feel: -0.5 sadness 0.6 fear 0.2, say: can not afford; not have enough money; out of my price range; price me out}
  struggle to get by: {is: money trouble, say: struggle to make ends meet; can not make ends meet; paycheck to paycheck; hand to mouth; money be tight; scrape by}
  be unable to pay the rent: {is: money trouble, feel: -0.65 fear 0.7 sadness 0.5 anxiety 0.5, say: can not pay|afford|make rent|mortgage; behind on rent|mortgage; miss mortgage|rent payment; short on rent; in arrears}
  have bills mount up: {is: money trouble, feel: -0.6 fear 0.6 sadness 0.45 anxiety 0.5, say: <bill> pile|mount up; can not pay <bill>; overdue|unpaid <bill>; final notice|demand}
  be deep in debt: {is: money trouble, say: deep in debt; drown in debt; get|fall|go into debt; max out credit card; owe thousands; crippling|mounting debt}
  carry student debt: {is: money trouble, say: student debt; owe in student loans; can not pay|afford tuition; still pay student loans}
  face medical bills: {is: money trouble, say: medical|hospital bills|debt; can not afford treatment|medication|insulin|surgery; lose health insurance; huge vet bill}
  go without food for lack of money: {is: money trouble, feel: -0.7 sadness 0.75 fear 0.4, say: can not afford food|groceries; go to bed hungry; can not feed my family|child; rely on food bank; choose between heating and eating}
  be unable to give gifts: {is: money trouble, feel: -0.6 sadness 0.75 shame 0.3 guilt 0.3, say: can not afford presents|gifts|christmas; no money for presents|gifts; nothing under the tree}
  be overdrawn at the bank: {is: money trouble, say: overdraw account; account be overdrawn|negative; into my overdraft; check|cheque|payment bounce; insufficient funds}
  go bankrupt: {is: money trouble, feel: -0.75 sadness 0.75 fear 0.45 despair 0.4, say: go bankrupt; file for bankruptcy; declare bankruptcy; financial ruin}
  lose a home to debt: {is: money trouble, feel: -0.8 sadness 0.8 fear 0.55, say: foreclose on house|home; house|home go into foreclosure; bank take house|home; repossess house|home}
  have goods repossessed: {is: money trouble, say: repossess <vehicle>; bailiffs take|come; garnish my wages; seize my assets}
  have utilities cut off for debt: {is: money trouble, say: cut|shut off my electricity|gas|water|power; disconnection notice; can not afford heating}
  have to sell belongings: {is: loss, say: have to sell my house|car|ring|home; pawn my <something>; sell everything i own; dip into my savings}
  have benefits stopped: {is: money trouble, feel: -0.65 fear 0.5 anger 0.5 sadness 0.45, say: stop|cut my benefits|pension; lose my benefits|pension|income; deny my disability|unemployment}
  be refused credit: {is: being rejected, say: <refusing verb> my loan|mortgage; turn me down for loan|mortgage; credit score drop|tank}
  grow up poor: {is: money trouble, feel: -0.45 sadness 0.6, say: grow up poor; grow up with nothing; live in poverty; below poverty line}
  be chased for debt: {is: being menaced, feel: -0.6 fear 0.7 anger 0.3 anxiety 0.5, say: debt collector call|come; send to collections; loan shark; creditors chase|call|hound}
  face a tax inquiry: {is: ordeal ahead, feel: -0.45 fear 0.6 anxiety 0.5, say: get audited; letter from irs|hmrc; owe back taxes; owe irs|hmrc}
  have nothing put by: {is: money trouble, feel: -0.5 fear 0.6 sadness 0.35 pessimism 0.4, say: have no savings|pension; savings run out; never be able to retire; nothing to fall back on}
  have a card declined: {is: loss of face, say: decline my card; card get declined; have to put groceries back; not have enough at checkout|till; card decline; payment not go through, was: card is declined at the till}
  have to ask for money: {is: loss of face, say: have to borrow <money>; have to ask <someone> for money; beg for money; move back in with my parents}
  see others better off: {is: misfortune, feel: -0.4 sadness 0.4 anger 0.3 envy 0.8, say: earn|make more than me; everyone else can afford; must be nice to afford; born with silver spoon}

  # Losing it
  money lost: {is: loss, feel: -0.6 sadness 0.6 anger 0.3}
  lose a sum of money: {is: money lost, say: lose <money>; lose <number> dollars|pounds|euros|bucks; lose thousands; money down the drain}
  lose one's savings: {is: money lost, feel: -0.8 sadness 0.8 fear 0.5 despair 0.5, say: lose my savings; lose life savings; wipe out savings|pension; savings be gone}
  lose a wallet: {is: money lost, feel: -0.55 sadness 0.45 fear 0.45 anger 0.25, say: lose my wallet|purse; lose my credit|debit|bank card; leave wallet|purse on|in <transport>; can not find my wallet|purse}
  lose on an investment: {is: money lost, say: my stocks|shares|portfolio|crypto drop|<plunging verb>; bad investment; sell at loss; negative equity}
  lose a bet: {is: money lost, feel: -0.4 sadness 0.45 anger 0.25, say: lose bet|wager; lose at casino|poker; one number off jackpot}
  forfeit a deposit: {is: money lost, say: lose my deposit; forfeit deposit; voucher expire; deposit be gone}
  money misspent: {is: own mistake}
  gamble money away: {is: money misspent, feel: -0.7 sadness 0.65 remorse 0.7 shame 0.4, say: gamble away; gambling debt; lose everything gambling; chase my losses}
  spend too much: {is: money misspent, say: i spend too much; blow my paycheck|budget|savings|wages; go over budget; should not have bought|spent}
  forget to pay: {is: money misspent, say: forget to pay; miss payment; forget to cancel subscription|trial; send <money> to wrong account}
  fail to repay someone: {is: own wrongdoing, say: i never pay <someone> back; i still owe <someone>; i can not repay}

  # Costs
  unwelcome cost: {is: hassle, feel: -0.5 anger 0.55 sadness 0.2}
  get a huge bill: {is: nasty shock, feel: -0.55 surprise 0.6 anger 0.45 fear 0.35, say: huge|massive|unexpected|surprise <bill>; <bill> double|triple; <bill> higher than expected; sticker shock}
  have the rent raised: {is: unwelcome cost, was: landlord raises the rent, say: raise|increase my rent; rent go up; rent hike|increase; mortgage payment go up; put rent up; rent increase|hike}
  pay rising prices: {is: unwelcome cost, say: prices go up again; prices keep rising; everything be so expensive; premium go up; price hike}
  pay for a costly repair: {is: unwelcome cost, say: repair cost fortune|thousands; cost me fortune; unexpected expense; money pit; have to fork|shell out}
  get a fine: {is: unwelcome cost, say: get parking|speeding ticket|fine; fined me; have to pay fine; tow|clamp my car}
  be charged a penalty fee: {is: unwelcome cost, say: overdraft|late fee; charge me fee|interest|penalty; cancellation fee}
  lose pay to tax: {is: unwelcome cost, say: tax take half; my taxes go up; owe more in taxes; taxed to death}
  be cut off from one's money: {is: hassle, feel: -0.55 anger 0.6 fear 0.4, say: freeze my account|funds; bank block my card; atm|machine eat|swallow my card; can not access my money}

  # Being swindled
  being swindled: {is: being cheated}
  fall for a scam: {is: being swindled, feel: -0.7 anger 0.7 sadness 0.4 shame 0.3, say: <cheating verb> me; fall for scam; get scammed|conned; <cheating verb> me out of <money>}
  have a loved one swindled: {is: being swindled, say: <cheating verb> <family member>; prey on pensioners|elderly; con out of life savings}
  find an account emptied: {is: being swindled, feel: -0.8 anger 0.65 fear 0.6 surprise 0.45, say: drain|empty my bank account; money missing from account; fraudulent|unauthorised|unauthorized charge|transaction; clone|skim my card}
  be shortchanged at the till: {is: being swindled, say: shortchange me; give me wrong change; give me fake|counterfeit note|bill}
  not be paid back: {is: being swindled, say: not pay me back; still owe me; not return my <money>; refuse to repay; refuse to pay me}
  have someone make off with money: {is: being swindled, say: run off with <money>; take my money and run|disappear|vanish; pocket the money; contractor|builder disappear|vanish}
  have a deposit withheld: {is: being swindled, was: landlord keeps the deposit, say: keep|withhold my deposit; not return my deposit; not get deposit back; deduct from my deposit}
  have an insurance claim refused: {is: unfair treatment, say: <refusing verb> my claim; insurance refuse to pay|cover; insurance not cover|pay; insurer drop me}
  be lured into a bad scheme: {is: being swindled, say: ponzi|pyramid scheme; rug pull; predatory loan|lender|lending; extortionate interest}
  be cut out of a will: {is: unfair treatment, feel: -0.65 anger 0.65 sadness 0.55, say: cut me out of will; disinherit me; take|steal my inheritance; not get my share; cheat me out of inheritance, was: be cut out of the will}
  be sponged off: {is: inconsiderate behaviour, say: sponge|mooch|leech off me; never pay one's share; stick me with bill; leave me to pay; only call when need money}
  have a partner hide spending: {is: being betrayed, say: hide debt from me; spend our savings; secret credit card; use my card without; take out loan in my name}
  quarrel over money: {is: quarrelling, say: argue|fight about|over <money>; fight over inheritance|will; fall out over <money>}
  be denied child support: {is: unfair treatment, say: not pay child support; refuse to pay maintenance|alimony; behind on child support}
  get scam calls: {is: hassle, say: scam call|text|email; phishing email|text; try to scam me}
  see greed rewarded: {is: moral offence, say: price gouging; line one's pockets; profit from suffering|misery|war; rich get richer; profits before|over people}
  see wealth flaunted: {is: moral offence, feel: -0.45 disgust 0.6 contempt 0.5 envy 0.2, say: flaunt one's wealth|money; brag about <money>; more money than sense}
  # Money and other people
  provide for one's family: {is: achieving something, feel: 0.7 joy 0.7 pride 0.7 love 0.4}
  miss out on a gain: {is: own mistake, feel: -0.45 sadness 0.5 anger 0.2 remorse 0.55}
  be a financial burden: {is: money trouble, feel: -0.55 sadness 0.55 guilt 0.7 shame 0.4}
  hide being poor: {is: loss of face}
  be content with little: {is: simple pleasure}
  see savings at risk: {is: ordeal ahead, feel: -0.5 fear 0.7 anxiety 0.65}
  belonging proves worthless: {is: letdown, feel: -0.45 sadness 0.5 surprise 0.35}
