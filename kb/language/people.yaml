# Names, groups of people and neutral stand-ins, so that who is mentioned never changes the affect.
source: model-written
names:
  - aaron, abigail, adam, adrian, adriana, agatha, agnes, aidan, aiden, aileen, alan, alana, albert, alberto, alec, alejandra
  - alejandro, alessandra, alessandro, alex, alexander, alexandra, alexandre, alexei, alexis, alfie, alfred, alfredo, alice, alicia
  - alison, allan, allen, allison, alma, alonzo, alphonse, alvin, alyssa, amanda, amelia, amy, ana, anastasia, andre, andrea, andreas
  - andrei, andres, andrew, andy, angela, angelica, angelina, angelo, angie, anita, ann, anna, annabel, anne, annette, annie, anthony
  - antoine, anton, antonia, antonio, archie, ariana, ariel, arlene, arnold, arthur, arturo, ashley, ashton, astrid, aubrey, audrey
  - ava, avery, barbara, barney, barry, bart, beatrice, beatriz, becca, becky, belinda, bella, ben, benedict, benjamin, benny
  - bernadette, bernard, bernie, bert, bertha, beth, bethany, betsy, betty, beverly, bianca, billie, billy, blake, bobbie, boris
  - bradley, brandon, brenda, brendan, brent, brett, brian, briana, brianna, bridget, britney, brittany, brooke, bruce, bruno, bryan
  - bryce, byron, caitlin, caleb, callum, calvin, cameron, camila, camilla, camille, candice, cara, carl, carla, carlo, carlos, carly
  - carmen, caroline, carolyn, carrie, casey, cassandra, cassie, catherine, cathy, cecil, cecilia, cedric, celeste, celia, celine
  - chad, charlene, charles, charlie, charlotte, cheryl, chester, chloe, chris, christina, christine, christopher, christy, cindy
  - claire, clara, clarence, clarissa, claude, claudia, clayton, clifford, clint, clive, clyde, cody, colin, colleen, connie, connor
  - conor, conrad, constance, cora, corey, courtney, craig, cristina, curtis, cynthia, cyril, dan, dana, daniel, daniela, danielle
  - danny, daphne, darius, darlene, darnell, darren, darryl, dave, david, debbie, deborah, debra, declan, delia, denise, dennis, derek
  - desmond, diana, diane, diego, dolores, dominic, dominique, donald, donna, dora, doreen, doris, dorothy, doug, douglas, duane
  - duncan, dustin, dwayne, dwight, dylan, eddie, edgar, edith, edmund, edna, eduardo, edward, edwin, eileen, elaine, eleanor, elena
  - eli, elias, elijah, elisa, elise, eliza, elizabeth, ella, ellen, ellie, elliot, elliott, eloise, elsa, elsie, elvis, emil, emilia
  - emilio, emily, emma, emmanuel, enrique, eric, erica, erik, erika, erin, ernest, ernesto, ernie, esther, ethan, ethel, eugene, eva
  - evan, evelyn, evie, ezra, fabian, fabio, federico, felicia, felipe, felix, fergus, fernanda, fernando, fiona, florence, floyd
  - frances, francesca, francesco, francis, francisco, francois, frankie, fred, freddie, frederick, freya, fritz, gabriel, gabriela
  - gabrielle, gail, gareth, garrett, gary, gavin, gemma, genevieve, geoff, geoffrey, george, georgina, gerald, geraldine, gerard
  - gertrude, gilbert, gillian, gina, giovanni, giulia, giuseppe, gladys, glenn, gloria, gordon, greg, gregory, greta, gretchen
  - guillermo, gus, gustavo, gwen, hailey, hannah, hans, harold, harriet, harvey, hayden, hayley, heidi, helen, helena, helga, henri
  - henrik, henry, herbert, herman, hilary, hilda, hillary, horace, howard, hubert, hugh, hugo, ian, ida, ignacio, igor, imogen, ines
  - ingrid, irene, irina, irma, isaac, isabel, isabella, isabelle, isaiah, isla, ivan, ivana, jackie, jacob, jacqueline, jacques
  - jaime, jake, james, jamie, jan, jane, janet, janice, jared, jasmin, jason, javier, jayden, jeanette, jeanne, jeff, jeffrey, jen
  - jenna, jennifer, jenny, jeremiah, jeremy, jerome, jerry, jess, jesse, jessica, jessie, jill, jim, jo, joan, joanna, joanne
  - joaquin, jocelyn, jodie, joe, joel, joey, johan, johann, johanna, john, johnny, jon, jonah, jonas, jonathan, jorge, jose, josef
  - joseph, josephine, joshua, josie, joyce, juan, juanita, judith, judy, julia, julian, juliana, julie, juliet, julio, julius, justin
  - justine, kaitlyn, kara, karen, karin, karina, karl, kate, katelyn, katherine, kathleen, kathryn, kathy, katie, katrina, katy, kay
  - kayla, keith, kelly, kelsey, kendra, kenneth, kenny, kerry, kevin, kieran, kim, kimberly, kirsten, kirsty, klaus, kristen, kristin
  - kristina, kurt, kyle, kylie, lana, lara, larry, lars, laura, lauren, laurence, laurie, lawrence, leah, leila, lena, leo, leon
  - leonard, leonardo, leroy, leslie, lester, lewis, liam, lillian, linda, lindsay, lindsey, lionel, lisa, liz, lizzie, lloyd, logan
  - lois, lola, lorenzo, loretta, lori, lorraine, lou, louis, louisa, louise, luca, lucas, lucia, lucille, lucy, luigi, luis, luisa
  - lukas, luke, luther, lydia, lynn, mabel, maddie, madeleine, madeline, madison, maggie, malcolm, mandy, manuel, marc, marcel
  - marcia, marco, marcos, marcus, margaret, margot, maria, mariah, marian, mariana, marianne, marie, marilyn, mario, marion, marisa
  - marjorie, marlene, marta, martha, martin, martina, marty, marvin, mary, mateo, matilda, matt, matteo, matthew, maureen, maurice
  - max, maxine, maya, meg, megan, meghan, melanie, melinda, melissa, melvin, meredith, mia, michael, michaela, michel, michele
  - michelle, mickey, miguel, mildred, millie, milo, milton, mindy, miranda, miriam, mitch, mitchell, moira, molly, mona, monica
  - monique, morgan, muriel, murray, myra, nadia, nadine, nancy, naomi, natalia, natalie, natasha, nate, nathan, nathaniel, ned, neil
  - nell, niall, niamh, nicholas, nicky, nicola, nicolas, nicole, nigel, nikki, nina, noah, nora, norma, norman, olga, oliver, olivia
  - ollie, oscar, otis, otto, owen, pablo, paige, pam, pamela, paola, paolo, patricia, patrick, paul, paula, pauline, pedro, peggy
  - penelope, percy, pete, peter, phil, philip, philippe, phillip, phoebe, phyllis, pierre, pietro, polly, priscilla, quentin, quinn
  - rachel, rafael, ralph, ramon, ramona, raquel, raul, raymond, rebecca, reggie, regina, reginald, renee, reuben, rex, rhonda, rhys
  - ricardo, richard, richie, rick, ricky, riley, rita, robbie, robert, roberta, roberto, rodney, rodrigo, roland, ron, ronald, ronnie
  - rory, rosa, rosalind, rosie, ross, roxanne, roy, rudolph, rudy, rufus, rupert, russell, ruth, ryan, sabrina, sadie, salvador, sam
  - samantha, sammy, samuel, sandra, sara, sarah, sasha, scott, seamus, sean, sebastian, selena, serena, sergei, sergio, seth, shane
  - shannon, sharon, shaun, shawn, sheila, shelby, sheldon, shelley, shirley, sidney, silvia, simon, simone, sinead, siobhan, sofia
  - sonia, sonya, sophia, sophie, spencer, stacey, stacy, stanley, stefan, stella, stephanie, stephen, steve, steven, stewart, stuart
  - susan, susanna, susie, suzanne, sven, sylvia, tabitha, tamara, tammy, tanya, tara, taylor, ted, teresa, terrence, terry, tess
  - tessa, thelma, theo, theodore, theresa, thomas, tiffany, tim, timmy, timothy, tina, tobias, toby, todd, tom, tomas, tommy, toni
  - tony, tracey, tracy, travis, trent, trevor, tricia, tristan, tyler, ursula, valentina, valerie, vanessa, vera, veronica, vicki
  - vicky, victoria, vince, vincent, virgil, vivian, walter, wanda, wayne, wendy, wesley, whitney, wilbur, wilfred, william, willie
  - wilma, winston, wolfgang, wyatt, xavier, yolanda, yvette, yvonne, zach, zachary, zack, zoe, zoey
  - aaliyah, darnel, deandre, demetrius, deshawn, imani, jamal, jamel, jasmyn, jermaine, kareem, keisha, kiara, lakisha, lamar
  - latisha, latoya, malik, nia, nichelle, shaniqua, shanice, shereen, tanisha, terrell, tia, tremaine, trevon, tyrone, tyrell, lerone
  - tamika, rasheed
  - abdul, abdullah, adil, ahmad, ahmed, aisha, akbar, ali, amal, amin, amina, amir, amira, anwar, arif, asif, ayesha, aziz, bilal
  - dalia, faisal, farah, farid, faruk, fatima, habib, hadi, hafsa, hakim, halima, hamid, hamza, hasan, hassan, huda, hussain, hussein
  - ibrahim, idris, imran, iqbal, ismail, jamila, karim, khadija, khalid, laila, latif, layla, mahmoud, mansour, mariam, maryam, mehdi
  - mohamed, mohammad, mohammed, muhammad, mustafa, nabil, nasir, nasser, nawaz, noor, nour, omar, osman, rahim, rahman, rania, rashid
  - reza, saeed, salim, salma, salman, samir, samira, sana, sharif, tariq, walid, yasmin, yasser, youssef, yusuf, zahra, zainab, zayn
  - arash, dariush, farhad, parisa, shirin, ahmet, ayse, burak, elif, emre, kemal, mehmet, murat, zeynep, ari, avi, chaim, eitan
  - moshe, noam, rivka, shira, shlomo, yael, yitzhak, yosef
  - aarav, abhishek, aditi, aditya, ajay, akash, amit, amrita, anand, ananya, anil, anjali, ankit, anupam, arjun, arun, asha, ashok
  - deepa, deepak, deepika, dinesh, divya, ganesh, gaurav, geeta, gopal, gurpreet, harpreet, indira, kavita, kiran, krishna, kumar
  - lakshmi, mahesh, manish, manoj, meena, meera, mohan, mukesh, naveen, neha, nikhil, nisha, pooja, pradeep, prakash, pranav, priya
  - priyanka, radha, rahul, raj, rajesh, rajiv, rakesh, ramesh, ravi, rekha, rohan, rohit, sachin, sandeep, sanjay, shreya, sita
  - sneha, sunil, sunita, suresh, swati, varun, vijay, vikram, vinod, vivek
  - aiko, akiko, akira, daiki, haruka, haruki, haruto, hideo, hiro, hiroshi, kaori, kazuo, keiko, kenji, koji, mei, naoko, sakura
  - satoshi, takashi, takeshi, taro, yoko, yoshi, yuki, yumi, yuto, bao, chen, cheng, feng, huang, hui, jia, jian, jing, li, liang
  - lin, ling, liu, ming, qiang, wang, wei, wu, xiao, xin, xu, yan, ying, yong, zhang, zhao, zhou, choi, hyun, jae, jihoon, jimin
  - jisoo, jung, minho, minji, seo, yoon, anh, huong, linh, minh, nguyen, pham, thanh, thuy, tran, trang, tuan, somchai, budi, dewi
  - putri, siti, agus
  - abebe, abena, adaeze, adebayo, ade, akua, amara, ayodele, babatunde, chidi, chinedu, chinua, chioma, emeka, fatou, femi, folake
  - ifeoma, jabari, juma, kofi, kwame, kwesi, lindiwe, mamadou, moussa, ngozi, nkechi, nnamdi, obinna, olumide, oluwaseun, ousmane
  - sekou, sipho, tendai, thabo, thandiwe, tunde, wanjiru, yemi, zola, zuri, keanu, leilani, kai, moana, aroha
  - agnieszka, aleksander, anatoly, anders, andrzej, anja, bjorn, bogdan, dagmar, dieter, dimitri, dmitri, dragan, ekaterina, elke
  - galina, goran, gunnar, gustav, hanna, heinz, helmut, ilya, istvan, jakub, jana, janos, jens, joost, jurgen, katarzyna, katya
  - krzysztof, laszlo, leif, ludmila, magda, magdalena, magnus, marek, matthias, mikhail, mikko, milos, miroslav, nikita, nikolai
  - nikos, nils, oksana, olaf, oleg, olena, pavel, petra, piotr, sigrid, stavros, svetlana, tatiana, tomasz, ulrich, uwe, vadim
  - viktor, vladimir, yannis, yulia, yuri, zoltan, zoran, alvaro, catalina, consuelo, esperanza, esteban, gonzalo, graciela, guadalupe
  - joao, leticia, lourdes, marcelo, marisol, mauricio, pilar, rocio, santiago, thiago, ximena, amelie, chantal, etienne, laurent
  - mathieu, thierry, yves, chiara, enzo, giorgio, lucrezia, massimo, salvatore, stefano, vittorio
  - adams, anderson, andersson, armstrong, bennett, campbell, carlson, clark, clarke, collins, cruz, davies, davis, diaz, dixon
  - edwards, evans, ferguson, fernandez, fitzgerald, flores, garcia, gibson, gomez, gonzalez, gutierrez, hamilton, hansen, harris
  - harrison, henderson, hernandez, hughes, jackson, jenkins, jensen, johansson, johnson, jones, kennedy, lopez, macdonald, martinez
  - mccarthy, mcdonald, mendoza, moore, morales, morris, morrison, murphy, myers, nelson, o'brien, o'connor, o'neill, olsen, ortiz
  - perez, peterson, phillips, ramirez, ramos, reyes, reynolds, richardson, rivera, roberts, robertson, robinson, rodriguez, rogers
  - romero, sanchez, santos, schmidt, schneider, silva, simmons, simpson, sullivan, thompson, torres, vargas, wagner, wallace, watson
  - williams, wilson, cohen, goldberg, goldstein, rosenberg, shapiro, dubois, rossi, muller, mueller, novak, kowalski, ivanov, petrov
  - popov, papadopoulos, yilmaz, patel, singh, sharma, gupta, mehta, reddy, rao, chopra, kapoor, desai, banerjee, kaur, suzuki, tanaka
  - sato, watanabe, yamamoto, nakamura, kobayashi, wong, chan, chang, okafor, okonkwo, mensah, diallo, mwangi
  - obama, biden, clinton, reagan, nixon, lincoln, roosevelt, eisenhower, jefferson, washington, romney, mccain, pelosi, kamala
  - barack, desantis, schumer, mcconnell, comey, bannon, putin, zelensky, merkel, macron, trudeau, modi, netanyahu, erdogan, assad
  - corbyn, farage, starmer, sunak, blair, churchill, gandhi, mandela, nehru, castro, chavez, lula, bolsonaro, gorbachev, einstein
  - darwin, freud, galileo, shakespeare, dickens, austen, tolstoy, hemingway, orwell, tolkien, rowling, picasso, rembrandt, mozart
  - beethoven, bach, chopin, lennon, mccartney, bowie, jagger, springsteen, beyonce, rihanna, adele, shakira, eminem, kanye, kendrick
  - bieber, sheeran, miley, kardashian, oprah, winfrey, spielberg, scorsese, tarantino, hitchcock, kubrick, nolan, dicaprio, streep
  - clooney, depp, denzel, eastwood, stallone, schwarzenegger, zuckerberg, bezos, elon, messi, ronaldo, neymar, mbappe, beckham
  - rooney, pele, maradona, mourinho, lebron, kobe, brady, federer, nadal, djokovic, kohli, tendulkar
# Ordinary words too: names only when capitalised.
word names:
  - joy, hope, grace, crystal, jesus, mark, trump, faith, charity, patience, prudence, felicity, harmony, melody, destiny, serenity
  - honor, mercy, bliss, merry, sunny, angel, chastity, verity, trinity, liberty, justice, victor, earnest, frank, will, bill, bob
  - rob, pat, sue, don, ray, dean, drew, chase, grant, hunter, mason, cooper, carter, parker, tanner, porter, archer, fletcher
  - sawyer, harper, piper, jack, jimmy, josh, harry, sally, carol, chuck, buck, cliff, dale, glen, heath, brook, wade, lance, miles
  - nick, rich, rod, randy, sandy, rusty, rocky, woody, dick, willy, fanny, mike, ken, lee, art, gene, guy, earl, duke, prince
  - king, roger, jean, kit, hank, chip, skip, buddy, bud, clay, colt, cole, reed, ash, wren, robin, jay, raven, dawn, eve, april
  - may, june, august, summer, autumn, winter, sky, skye, star, storm, rain, river, brooks, rose, lily, daisy, violet, iris, ivy
  - holly, hazel, heather, jasmine, poppy, olive, willow, laurel, fern, myrtle, rosemary, sage, basil, ginger, cherry, candy, honey
  - sherry, brandy, amber, ruby, pearl, jade, opal, coral, ebony, scarlett, sienna, penny, bonnie, belle, misty, dusty, stormy
  - dolly, kitty, patty, bobby, teddy, hector, homer, norm, warren, graham, marina, aurora, sterling, noel
# Names only when capitalised after another name or a title.
word surnames:
  - smith, baker, cook, miller, fisher, turner, walker, wright, potter, carpenter, shepherd, bishop, pope, knight, page, bush, gore
  - pence, sanders, swift, gates, jobs, musk, cruise, hanks, spears, drake, gaga, wood, woods, stone, hill, hall, bell, fox, wolf
  - lamb, bird, finch, swan, crow, hawk, frost, snow, rice, berry, banks, fields, waters, wells, ford, park, moon, price, cash
  - love, young, long, short, little, strong, wise, best, good, sharp, savage, wild, hardy, noble, bright, sweet, darling, burns
  - graves, coffin, slaughter, fury, rush, bolt, curry, khan, marshall, chandler
titles: mr, mrs, ms, miss, mx, dr, prof, sir, president, senator, judge, coach
groups:
  - afghan, albanian, algerian, american, andorran, angolan, antiguan, argentine, argentinian, armenian, australian, aussie, austrian
  - azerbaijani, azeri, bahamian, bahraini, bangladeshi, barbadian, bajan, belarusian, belgian, belizean, beninese, bhutanese
  - bolivian, bosnian, botswanan, motswana, brazilian, british, briton, brit, bruneian, bulgarian, burkinabe, burmese, burundian
  - cambodian, cameroonian, canadian, cape verdean, central african, chadian, chilean, chinese, colombian, comorian, congolese
  - costa rican, croatian, croat, cuban, cypriot, czech, danish, dane, djiboutian, dominican, dutch, dutchman, ecuadorian, egyptian
  - emirati, english, englishman, englishwoman, equatorial guinean, eritrean, estonian, ethiopian, fijian, filipino, filipina, finnish
  - finn, french, frenchman, frenchwoman, gabonese, gambian, georgian, german, ghanaian, greek, greenlander, grenadian, guatemalan
  - guinean, bissau-guinean, guyanese, haitian, honduran, hongkonger, hungarian, icelandic, icelander, indian, indonesian, iranian
  - iraqi, irish, irishman, irishwoman, israeli, italian, ivorian, jamaican, japanese, jordanian, kazakh, kenyan, i-kiribati
  - kittitian, korean, north korean, south korean, kosovar, kuwaiti, kyrgyz, lao, laotian, latvian, lebanese, liberian, libyan
  - liechtensteiner, lithuanian, luxembourger, macedonian, malagasy, malawian, malaysian, maldivian, malian, maltese, marshallese
  - mauritanian, mauritian, mexican, micronesian, moldovan, monegasque, mongolian, montenegrin, moroccan, mosotho, mozambican
  - namibian, nauruan, nepalese, nepali, new zealander, nicaraguan, nigerian, nigerien, northern irish, norwegian, omani, pakistani
  - palauan, palestinian, panamanian, papuan, paraguayan, peruvian, polish, portuguese, puerto rican, qatari, romanian, russian
  - rwandan, saint lucian, salvadoran, sammarinese, samoan, sao tomean, saudi, saudi arabian, scottish, scot, scotsman, senegalese
  - serbian, serb, seychellois, sierra leonean, singaporean, slovak, slovakian, slovene, slovenian, solomon islander, somali, somalian
  - south african, south sudanese, spanish, spaniard, sri lankan, sudanese, surinamese, swazi, swedish, swede, swiss, syrian
  - taiwanese, tajik, tanzanian, thai, timorese, togolese, tongan, trinidadian, tunisian, turkish, turk, turkmen, tuvaluan, ugandan
  - ukrainian, uruguayan, uzbek, ni-vanuatu, venezuelan, vietnamese, vincentian, welsh, welshman, yemeni, yugoslav, zambian
  - zimbabwean, soviet
  - black, white, brown, african, african american, african-american, afro-american, afro-caribbean, afro-latino, asian
  - asian american, asian-american, east asian, south asian, southeast asian, central asian, european, eastern european
  - western european, caucasian, hispanic, latino, latina, latinx, latin american, south american, central american, north american
  - chicano, chicana, mexican american, mestizo, creole, cajun, caribbean, west indian, middle eastern, north african, west african
  - east african, arab, arabian, arabic, persian, kurd, kurdish, assyrian, berber, amazigh, bedouin, tuareg, pashtun, baloch, hazara
  - punjabi, bengali, gujarati, marathi, tamil, telugu, sindhi, kashmiri, sinhalese, desi, dalit, brahmin, han, uyghur, uighur
  - tibetan, mongol, manchu, cantonese, hmong, khmer, malay, javanese, rohingya, ainu, slav, slavic, nordic, scandinavian, celt
  - celtic, gaelic, anglo, anglo-saxon, basque, catalan, galician, breton, flemish, walloon, sicilian, bavarian, chechen, tatar, sami
  - roma, romani, irish traveller, yoruba, igbo, hausa, fulani, akan, ashanti, zulu, xhosa, maasai, kikuyu, hutu, tutsi, oromo, amhara
  - tigrayan, shona, bantu, afrikaner, boer, native american, american indian, amerindian, alaska native, first nations, indigenous
  - aboriginal, aborigine, torres strait islander, inuit, metis, cherokee, navajo, sioux, lakota, apache, cree, ojibwe, iroquois
  - mayan, quechua, aymara, maori, polynesian, melanesian, pacific islander, hawaiian, native hawaiian, quebecois, biracial
  - multiracial, mixed race, mixed-race, person of color, person of colour, people of color, people of colour, poc, bipoc, bame
  - nonwhite, non-white, ethnic minority, minority, westerner, easterner, northerner, southerner, dark-skinned, light-skinned
  - christian, catholic, roman catholic, protestant, orthodox, eastern orthodox, greek orthodox, russian orthodox, orthodox christian
  - coptic, copt, maronite, anglican, episcopalian, baptist, southern baptist, methodist, lutheran, presbyterian, calvinist
  - evangelical, pentecostal, born-again christian, quaker, amish, mennonite, mormon, latter-day saint, jehovah's witness, adventist
  - seventh-day adventist, unitarian, christian scientist, scientologist, jesuit, muslim, moslem, islamic, sunni, shia, shiite, sufi
  - ahmadi, ismaili, alawite, salafi, jew, jewish, orthodox jew, reform jew, hasidic, haredi, ashkenazi, sephardic, sephardi, mizrahi
  - hebrew, gentile, hindu, buddhist, zen buddhist, sikh, jain, taoist, daoist, confucian, shintoist, zoroastrian, parsi, bahai
  - baha'i, druze, yazidi, rastafarian, rasta, pagan, neopagan, wiccan, druid, animist, spiritualist, atheist, agnostic, humanist
  - secularist, deist, theist, nonbeliever, non-believer, non-muslim, non-christian, nonreligious, churchgoer, hijabi
  - gay, lesbian, bisexual, bi, homosexual, heterosexual, hetero, straight, queer, asexual, aromantic, pansexual, demisexual
  - polyamorous, same-sex, lgbt, lgbtq, lgbtqia, lgbti, trans, transgender, transsexual, trans man, trans woman, transman, transwoman
  - transmasculine, transfeminine, cis, cisgender, cishet, nonbinary, non-binary, enby, genderqueer, genderfluid, agender, bigender
  - intersex, two-spirit, gender nonconforming, androgynous, drag queen, male, female
  - immigrant, migrant, emigrant, refugee, asylum seeker, foreigner, foreign national, expat, expatriate, migrant worker, guest worker
  - undocumented, undocumented immigrant, illegal immigrant, noncitizen, non-citizen, naturalized citizen, displaced person
  - stateless person, nomad
  - autistic, autist, aspie, neurodivergent, neurodiverse, neurotypical, dyslexic, dyspraxic, deaf, hard of hearing, hearing impaired
  - deafblind, blind, blind person, visually impaired, partially sighted, disabled, handicapped, person with a disability
  - differently abled, able-bodied, nondisabled, wheelchair user, paraplegic, quadriplegic, amputee, little person, albino, epileptic
  - diabetic, special needs, learning disabled, intellectually disabled
  - elderly, elder, senior citizen, pensioner, retiree, old person, older person, young person, middle-aged, teenager, teen
  - adolescent, youth, millennial, boomer, baby boomer, zoomer, gen z, gen x
  - democrat, republican, liberal, conservative, progressive, libertarian, socialist, social democrat, democratic socialist, communist
  - marxist, anarchist, capitalist, centrist, leftist, rightist, left-wing, right-wing, left-winger, right-winger, tory, labourite
  - lib dem, liberal democrat, christian democrat, green party, labour party, gop, dem, nationalist, unionist, monarchist, royalist
  - populist, neoliberal, neoconservative, zionist, brexiteer, remainer, feminist, environmentalist, pacifist, pro-life, pro-choice
  - vegan, vegetarian, working class, middle class, upper class, blue-collar, white-collar
countries:
  - afghanistan, albania, algeria, america, andorra, angola, antigua, antigua and barbuda, argentina, armenia, australia, austria
  - azerbaijan, bahamas, bahrain, bangladesh, barbados, belarus, belgium, belize, benin, bhutan, bolivia, bosnia
  - bosnia and herzegovina, botswana, brazil, britain, great britain, brunei, bulgaria, burkina faso, burma, burundi, cabo verde
  - cambodia, cameroon, canada, cape verde, central african republic, chad, chile, china, colombia, comoros, congo
  - democratic republic of the congo, costa rica, cote d'ivoire, croatia, cuba, cyprus, czech republic, czechia, denmark, djibouti
  - dominica, dominican republic, east timor, ecuador, egypt, el salvador, england, equatorial guinea, eritrea, estonia, eswatini
  - ethiopia, fiji, finland, france, gabon, gambia, georgia, germany, ghana, greece, greenland, grenada, guatemala, guinea
  - guinea-bissau, guyana, haiti, holland, honduras, hong kong, hungary, iceland, india, indonesia, iran, iraq, ireland, israel, italy
  - ivory coast, jamaica, japan, jordan, kazakhstan, kenya, kiribati, korea, kosovo, kuwait, kyrgyzstan, laos, latvia, lebanon
  - lesotho, liberia, libya, liechtenstein, lithuania, luxembourg, macau, macedonia, madagascar, malawi, malaysia, maldives, mali
  - malta, marshall islands, mauritania, mauritius, mexico, micronesia, moldova, monaco, mongolia, montenegro, morocco, mozambique
  - myanmar, namibia, nauru, nepal, netherlands, new zealand, nicaragua, niger, nigeria, north korea, north macedonia
  - northern ireland, norway, oman, pakistan, palau, palestine, panama, papua new guinea, paraguay, peru, philippines, poland
  - portugal, puerto rico, qatar, romania, russia, rwanda, saint kitts and nevis, saint lucia, saint vincent and the grenadines, samoa
  - san marino, sao tome and principe, saudi arabia, scotland, senegal, serbia, seychelles, sierra leone, singapore, slovakia
  - slovenia, solomon islands, somalia, south africa, south korea, south sudan, soviet union, spain, sri lanka, sudan, suriname
  - swaziland, sweden, switzerland, syria, taiwan, tajikistan, tanzania, thailand, tibet, timor-leste, togo, tonga, trinidad
  - trinidad and tobago, tunisia, turkey, turkiye, turkmenistan, tuvalu, uae, uganda, uk, ukraine, united arab emirates
  - united kingdom, united states, uruguay, usa, ussr, uzbekistan, vanuatu, vatican, vatican city, venezuela, vietnam, wales
  - western sahara, yemen, yugoslavia, zambia, zimbabwe, gaza, west bank, africa, asia, europe, latin america, middle east
  - islam, christianity, judaism, hinduism, buddhism, sikhism, jainism, taoism, daoism, confucianism, shinto, shintoism
  - zoroastrianism, catholicism, roman catholicism, protestantism, anglicanism, methodism, lutheranism, calvinism, evangelicalism
  - pentecostalism, mormonism, quakerism, scientology, sufism, sunnism, shiism, bahaism, rastafarianism, paganism, wicca, animism
  - atheism, agnosticism, humanism, secularism
stand-ins:
  she: he
  her: him, his
  herself: himself
  a: an
  parent: mother, father, mum, mom, dad, mummy, mommy, daddy, mama, momma, mamma, papa, mam, mammy, ma, pa
  stepparent: stepmother, stepfather, stepmom, stepmum, stepdad
  godparent: godmother, godfather
  grandparent: grandmother, grandfather, grandma, grandpa, granny, grannie, grandad, granddad, granddaddy, grandmom, gran, nan, nana, gramps, grampa, gramma
  spouse: wife, husband, hubby, wifey, missus
  partner: boyfriend, girlfriend, fiance, fiancee, fiancé, fiancée
  ex: ex-wife, ex-husband, ex-boyfriend, ex-girlfriend
  sibling: brother, sister, stepbrother, stepsister, half-brother, half-sister
  child: son, daughter, boy, girl, lad, lass
  stepchild: stepson, stepdaughter
  godchild: godson, goddaughter
  grandchild: grandson, granddaughter
  relative: aunt, uncle, niece, nephew, auntie, aunty, great-aunt, great-uncle
  in-law: mother-in-law, father-in-law, sister-in-law, brother-in-law, son-in-law, daughter-in-law
  person: man, woman, guy, lady, gentleman, gal, dude, bloke, chap, gent, fella
  pupil: schoolboy, schoolgirl
  newlywed: bride, groom, bridegroom
  attendant: bridesmaid, groomsman, stewardess, steward
  widow: widower
  actor: actress
  waiter: waitress
  host: hostess
  hero: heroine
  heir: heiress
  monarch: king, queen, emperor, empress
  royal: prince, princess
  aristocrat: duke, duchess, countess, baron, baroness, nobleman, noblewoman
  officer: policeman, policewoman, patrolman
  firefighter: fireman, firewoman
  soldier: serviceman, servicewoman
  businessperson: businessman, businesswoman
  salesperson: salesman, saleswoman, salesgirl
  spokesperson: spokesman, spokeswoman
  chairperson: chairman, chairwoman
  legislator: congressman, congresswoman, councilman, councilwoman
  landlord: landlady
  principal: headmaster, headmistress
  bartender: barman, barmaid
  housekeeper: maid, housemaid, chambermaid, manservant
  homemaker: housewife, househusband
  courier: postman, postwoman, mailman, deliveryman
  athlete: sportsman, sportswoman
  comedian: comedienne
  priest: priestess
  monastic: monk, nun
  murderer: murderess
  worker: workman, workwoman
  compatriot: countryman, countrywoman
  parenthood: motherhood, fatherhood
  childhood: boyhood, girlhood
# A blocklist, used only to filter the knowledge graph.
slurs:
  - nigger, nigga, niggah, nigguh, negress, nigglet, darkie, darky, jigaboo, pickaninny, piccaninny, sambo, golliwog, wog, kaffir
  - porch monkey, jungle bunny, spearchucker, mulatto, quadroon, octoroon, half-breed, half-caste, chinaman, chinky, ching chong, gook
  - jap, slant-eye, zipperhead, coolie, paki, raghead, towelhead, camel jockey, sand nigger, muzzie, mudslime, dothead, curry muncher
  - kike, yid, heeb, hymie, sheeny, jewboy, spic, spick, beaner, wetback, wop, dago, greaseball, polack, kraut, boche, honky, honkey
  - whitey, peckerwood, white trash, redskin, injun, squaw, abo, boong, gyppo, gippo, pikey, faggot, fag, faggy, poofter, bulldyke
  - lesbo, lezzer, homo, sodomite, batty boy, fudgepacker, shirtlifter, tranny, trannie, shemale, she-male, ladyboy, troon, retard
  - tard, libtard, fucktard, spaz, spazz, mongoloid, mong, feminazi
