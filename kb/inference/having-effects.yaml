# Predicates by which somebody or something has, gets, loses, gives or reaches a thing.
source: model-written
facts:
  Makes contain: >-
    contain, have, include, feature, detect, be full of, be filled with, be packed with, be loaded with, be laced with, be riddled with,
    be covered in, be covered with, be crawling with, be teeming with, be infested with, be contaminated with, be rich in, be high in, be made of, be made from,
    be made with, be built on, come with, teem with, crawl with, swarm with, brim with, test positive for, be positive for, be diagnosed with, suffer from, smell of, reek of
  Makes lack: >-
    lack, omit, leave out, miss out on, miss out, go without, do without, be without, be free of, be free from, be clear of, be rid of, be devoid of, be short of, be
    short on, be low on, be low in, be out of, be lacking in, be missing, be empty of, be bereft of, be starved of, be deprived of, test negative for, be negative for,
    lack/n, absence/n, shortage/n, scarcity/n, dearth/n, want/n, deficiency/n, freedom from/n
  Makes gain: >-
    get, gain, win, earn, receive, obtain, acquire, inherit, secure, land, bag, clinch, net, pocket, collect, attain, achieve, find, discover, locate, capture, catch,
    contract, develop, incur, face, score, take over, pick up, track down, come down with, go down with, come into, end up with, walk away with, get hold of, get back,
    win back, get into, gain access to, qualify for, be left with, be stuck with, be saddled with, be hit with, be hit by, run into, guess, copy, access, regain
    possession of, get away with, take home, carry off, snap up, scoop, reap, be awarded, be granted, be handed
  Makes lose: >-
    lose, forfeit, shed, surrender, relinquish, sacrifice, outgrow, repay, run out of, run short of, run low on, shake off, throw off, get over, recover from, pay off,
    pay back, part with, be stripped of, be robbed of, be cheated out of, be cleared of, be acquitted of, be relieved of, get out of, escape from, break free of, break
    free from, come out of, emerge from, say goodbye to, kiss goodbye to, fall out of, hand back, be fleeced of, be out by, miss out on, lose out on, be dropped from, be
    cut from, be locked out of
  Makes give: >-
    give, grant, award, offer, hand, provide, supply, deliver, bring, send, lend, donate, issue, allocate, bestow, approve, pay, refund, guarantee, pass on, hand out,
    hand over, land with, prescribe, extend to, present with
  Makes withhold: deny, refuse, withhold, deprive of, rob of, strip of, cheat out of, keep back, turn down, reject, decline, hold up, delay, postpone
  Makes reach: reach, approach, surround, encircle, corner, follow, enter, invade, engulf, close in on, catch up with, head for, bear down on, gain on, find out, come for, come after, home in on, spot
  Expresses goal: >-
    want, need, pray, pick, order, request, book, reserve, expect, choose, select, specify, require, crave, desire, seek, intend, plan, aim, hope, wish, ask, ask for, pay for, hope
    for, wish for, pray for, long for, aim for, apply for, bid for, bid on, go for, opt for, sign up for, save up for, dream of, count on, bet on, root for, vote for,
    campaign for, wait for, look forward to, set my heart on, be after, tell, mean, vote, audition for, try out for, put in for, angle for, hold out for, set out,
    target/n, goal/n, aim/n, minimum/n, pass mark/n, try, attempt, demand, instruct, beg, urge, fancy, pre-order, preorder, commission, yearn for, hanker after, bank on,
    push for, press for, fight for, train for, study for, queue for, go in for, come for, come in for, enter for, shoot for, aspire, insist on, look for, plan on, plan
    for, cheer for, register for, subscribe to, pay extra for, dream/n, plan/n, wish/n, hope/n, ambition/n, intention/n, objective/n, first choice/n, order/n, booking/n,
    reservation/n, request/n, quota/n, requirement/n, cutoff/n, cut-off/n, threshold/n, qualifying time/n, asking price/n, train, buy a ticket to, buy a ticket for,
    click, press, save for, apply to, back, subscribe for, pull for, plant, sow
  Expresses promise: >-
    promise, be assured, quote, advertise, guarantee, pledge, estimate, agree, agree on, agree to, be supposed, be meant, be due, be due on, be due at, be due by, be due in, be
    scheduled for, assure, swear, commit to, be expect, be scheduled, be due for, be advertised as, be sold as, be described as, be listed as, be labelled, be labeled, be
    marked, be billed as, be rated for, be told, sell as, advertise as, promise/n, quote/n, deal/n, agreement/n, be book for, be book
  Expresses ceiling: >-
    budget, budget/n, limit/n, maximum/n, cap/n, allowance/n, estimate/n, budget for, can afford, set aside, speed limit/n, weight limit/n, ceiling/n, capacity/n
  Expresses liking: >-
    love, like, adore, enjoy, cherish, treasure, prize, value, relish, depend on, rely on, live on, thrive on, feed on, be fond of, be keen on, be crazy about, be mad
    about, care about, collect, support, favour, favor, admire, prefer, swear by, be devoted to, be proud of, be attached to, live for
  Expresses dislike: >-
    hate, dislike, detest, loathe, despise, abhor, resent, be allergic to, be intolerant to, be sick of, be tired of, be scared of, be afraid of, be terrified of, be
    frightened of, object to, oppose, distrust, envy, sue, compete with, compete against, run against, play against, vote against, bet against, campaign against, react
    to, be sensitive to, be frightened by, be fed up with
  Expresses dread: dread, fear, brace for, worry about
  Expresses claim: say, state, list, claim, show, set, have to
  Expresses deadline: >-
    leave at, depart at, start at, begin at, close at, shut at, board at, kick off at, sail at, take off at, be at, deadline/n, curfew/n, last entry/n, last train/n, last
    bus/n
  Expresses standard: should/r, must/r, ought/r, belong in, belong on, be designed, be built
  Expresses custom: usually/r, normally/r, typically/r, generally/r, ordinarily/r, average/n, norm/n, going rate/n, usual price/n
