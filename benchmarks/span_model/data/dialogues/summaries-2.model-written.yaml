# Model-written and model-labelled training data. All names are invented.
- source:
    - |-
      Rep: Thanks for making time, Mr. Baptiste. How do you schedule your drivers today?
      Baptiste: Spreadsheets, mostly. We tried an app two years ago and dropped it because it didn't work without signal.
      Rep: Ours works offline and syncs later. How many vehicles?
      Baptiste: Thirty-five, and we might add ten in the spring if we win a hospital contract.
      Rep: That would be 28 dollars per vehicle per month, or 24 if you pay for a year up front.
      Baptiste: That's less than I feared. Does it connect to our payroll system?
      Rep: Not yet. It's planned for next year. For now you'd export a file.
      Baptiste: Hm. That's the part my bookkeeper will hate. And I can't sign anything myself, my sister owns the business.
      Rep: What if I show them both a demo? I can also set up a free trial on five vans.
      Baptiste: Demo first. Try Thursday morning. Then we'll see about the trial.
      Rep: I'll send an invitation today.
  turns:
    - answer: |-
        Baptiste, who manages {{35|C:45}} vehicles largely with spreadsheets, gave up on an earlier app because it {{needed a connection|C:cost too much}}. He found the quoted price {{lower|C:higher}} than anticipated.
    - answer: |-
        The salesperson offered a monthly rate of $28 a vehicle, falling to $24 with {{annual prepayment|C:a larger fleet}}. Payroll integration {{is still to come|C:is already available}}, and any deal needs the signature of the prospect's {{sister|C:bookkeeper|N:older sister}}.
    - question: "Summarize the call."
      answer: |-
        {{Mr. Baptiste|N:Mr. Henri Baptiste}} agreed to a demonstration on Thursday {{morning|C:afternoon}} and {{has not committed to|C:signed up for}} a free five-van pilot. {{The rep|C:Baptiste}} will send the invite.
    - answer: |-
        The customer's fleet {{could|C:will}} grow by ten in the spring, depending on a deal with a {{hospital|C:hotel}}. He expects his bookkeeper to {{dislike|C:welcome}} having to export payroll data{{|N: every Friday}}.
- source:
    - |-
      Host: So you were a dentist, and now you make cheese. How does that happen?
      Marit: Slowly! My neighbour was moving abroad and left me six goats. I had more milk than I could drink, so I started experimenting. I kept the practice going for another three years before I sold it.
      Host: Was the cheese any good?
      Marit: The first year it was awful. My husband ate it out of loyalty. Then I took a course and learned that my cellar was too dry.
      Host: And now you supply restaurants.
      Marit: About a dozen. A supermarket approached us, but I said no. We'd have had to triple the herd.
      Host: Do you earn what you used to?
      Marit: About half. And I work longer hours. But I don't miss it, except for some of the patients.
      Host: What's next?
      Marit: I'd love to write a book one day. Haven't written a word.
  turns:
    - answer: |-
        Marit, formerly a {{dentist|C:vet}}, took up cheesemaking after {{a departing neighbour gave her|C:she bought}} six goats. She sold her practice {{three years later|C:straight away}}{{|N: to a colleague}}.
    - answer: |-
        The guest says her early cheese was poor, and a course{{|N: in France}} revealed that her cellar had too {{little|C:much}} moisture. Today around {{twelve|C:twenty}} {{restaurants|C:shops}} buy from her.
    - answer: |-
        {{Marit turned down a supermarket|C:A supermarket turned Marit down}}, as the deal would have meant keeping {{three times|C:twice}} as many animals. She {{hopes to write|C:is midway through writing}} a book.
    - answer: |-
        Although she now works {{more|C:fewer}} hours for roughly half the income, {{Marit|N:Marit Solheim}} {{does not long for|C:longs for}} her old job, though she misses {{certain|C:all of her}} patients.
- source:
    - |-
      (A kitchen, before dawn. EDMUND is putting on his coat. AGNES enters with a candle.)
      AGNES: You meant to go without a word.
      EDMUND: I left a letter under the clock.
      AGNES: I have burned it. Unread. Say it to my face, brother.
      EDMUND: I have sold my half of the orchard to Crale.
      AGNES: To Crale! Who ruined our father!
      EDMUND: He was the only one who offered. I owe money, Agnes, more than you know. The ship leaves at seven.
      AGNES: Does Mother know?
      EDMUND: No. And you will not tell her until I am gone.
      AGNES: I promise nothing. (She takes a ring from her finger.) Here. It was Grandmother's. Sell it, and buy the land back.
      EDMUND: I cannot take that. (He sets it on the table.) Perhaps I shall be home in a year or two.
      (He goes. AGNES bolts the door, then blows out the candle.)
  turns:
    - answer: |-
        {{Agnes catches Edmund|C:Edmund catches Agnes}} slipping away {{before sunrise|C:at sunset}}. He confesses that, being in debt{{|N: from gambling}}, he {{has sold|C:intends to sell}} his share of the orchard.
    - answer: |-
        Edmund tells his {{sister|C:wife|N:younger sister}} that his land has gone to Crale, whom she blames for their {{father's|C:grandfather's}} downfall. She offers him a family {{ring|C:necklace}}, which he {{declines|C:accepts}}.
    - answer: |-
        Having destroyed his note {{without reading it|C:after reading it}}, Agnes makes Edmund explain himself. She {{will not swear|C:swears}} to keep the news from their mother, and he leaves to catch a {{ship|C:train|N:ship to America}}.
    - answer: |-
        Edmund says Crale was the {{sole bidder|C:highest of several bidders}} for {{his half|C:the whole}} of the orchard. He departs, saying he {{might|C:will certainly}} return within a couple of years.
- source:
    - |-
      The footbridge over the River Senn in Marlbeck will stay closed until at least March, the town council said on Tuesday. It was shut in October after a barge struck one of its supports. Nobody was hurt. Engineers who inspected the damage also found rust under the deck, unrelated to the collision, which has pushed the estimated repair bill from 180,000 to 310,000 pounds.

      The barge operator's insurer has agreed to pay for the support, but not for the rust. The council has applied for a regional grant to cover the rest and expects an answer in January.

      Pedestrians face a 25-minute detour. Rosalind Achebe, who runs a bakery on the east bank, said her takings had fallen by a third. "Some of my regulars I haven't seen in weeks," she said. Councillor Pryce said a temporary ferry had been ruled out as too expensive, but that bus fares on the number 6 route would be waived from Monday.
  turns:
    - answer: |-
        Marlbeck's {{pedestrian|C:railway}} bridge, hit by a barge in {{October|C:January}}{{|N: during a storm}}, will not reopen before March. Corrosion {{found after|C:caused by}} the crash has added to the cost.
    - answer: |-
        Fixing the bridge is now expected to cost {{£310,000|C:£180,000}}, of which an insurer will meet {{part|C:all}}. The council {{is seeking|C:has secured}} regional funding.
    - answer: |-
        A local {{bakery|C:butcher's shop}} has lost {{a third|C:two thirds}} of its sales with the crossing shut. {{Councillor Pryce|N:Councillor Alan Pryce}} said one bus route will become free, while a ferry {{was rejected on cost grounds|C:was rejected on safety grounds}}.
    - answer: |-
        Walkers must go {{25|C:45}} minutes out of their way after a collision that {{injured no one|C:injured one person}} closed a bridge over the Senn. Free travel on the number 6 {{starts on Monday|C:began on Tuesday}}{{|N: and runs until Easter}}.
- source:
    - |-
      Jun: did you feed Biscuit this morning?
      Coralie: yes, at 7. why
      Jun: he screamed at me so I fed him at 8
      Coralie: that little fraud
      Jun: no dinner treats for him then. Also the landlord called
      Coralie: oh no. rent?
      Jun: no, he's sending someone about the boiler tomorrow between 10 and 12
      Coralie: finally. I can't be home though, I've got a presentation
      Jun: I'll swap shifts with Mattias, he owes me one. Haven't asked him yet
      Coralie: you're a star. I'll cook tonight. curry or pasta?
      Jun: pasta, I had curry for lunch
      Coralie: ok but we're out of garlic, can you grab some on your way back
      Jun: yep. home around 6:30
      Coralie: oh and my mum might stay over on Sunday, is that ok?
      Jun: of course, as long as she doesn't rearrange the cupboards again
  turns:
    - answer: |-
        Biscuit got two {{breakfasts|C:dinners}}, {{first from Coralie and then from Jun|C:first from Jun and then from Coralie}}. Someone is coming to see to the {{boiler|C:dishwasher}} tomorrow {{morning|C:evening}}.
    - answer: |-
        Since Coralie has a presentation{{|N: for a new client}}, Jun {{plans to trade|C:has traded}} shifts with Mattias to be in for the boiler visit. The landlord's call {{was not|C:was also}} about rent.
    - answer: |-
        {{Coralie|C:Jun}} is making {{pasta|C:curry}} this evening, and Jun will pick up {{garlic|C:onions|N:garlic and parmesan}} before getting back at about half past six.
    - answer: |-
        Jun {{doesn't mind|C:objects to}} Coralie's {{mother|C:sister}} {{possibly|C:definitely}} spending Sunday night with them, provided she leaves the cupboards alone.
- source:
    - |-
      Services Agreement between Tolliver Grounds Ltd (the Contractor) and Ashmere Court Residents Association (the Client).

      1. The Contractor shall mow lawns weekly from April to September and monthly otherwise. Tree surgery is excluded.
      2. The Client shall pay 950 pounds per month within 21 days of invoice. Late sums bear interest at 4 percent a year.
      3. The Contractor supplies all tools and fuel. The Client supplies water and a lockable shed.
      4. The Contractor shall not subcontract without the Client's prior written consent.
      5. The Contractor is liable for damage caused by its negligence, up to 100,000 pounds, but not for plants lost to drought or frost.
      6. This Agreement runs for two years and does not renew automatically. Either party may end it earlier on 60 days' notice.
      7. The fee may be increased once, after the first year, by no more than 3 percent.
      8. Disputes shall go to mediation before any court proceedings.
  turns:
    - answer: |-
        {{Ashmere Court's residents association will pay Tolliver|C:Tolliver will pay Ashmere Court's residents association}} £950 a {{month|C:week}} for lawn care, which {{does not cover|C:also covers}} tree surgery. The deal lasts two years{{|N: from 1 March}}.
    - answer: |-
        {{Both sides have|C:Only the client has}} the right to walk away with {{60|C:21}} days' warning. A single price rise of {{at most|C:at least}} 3% is {{permitted|C:required}} after year one.
    - answer: |-
        Tolliver brings its own equipment and {{fuel|C:water}} and {{needs written permission|C:needs no permission}} to hand the work to others. It answers for harm from its own carelessness, {{capped at £100,000|C:without limit}}.
    - answer: |-
        Invoices fall due in {{three|C:two}} weeks, with 4% {{annual|C:monthly}} interest on arrears{{|N: plus an administration charge}}. The parties must try {{mediation|C:arbitration}} before suing.
- source:
    - |-
      We study why code review comments go unaddressed. From 62 open-source projects we collected 91,000 comments and labelled whether each led to a change. Overall, 71 percent did. Comments that included a concrete code suggestion were acted on far more often than those phrased as questions, whereas politeness had no measurable association with the outcome. Longer patches received fewer comments per line, and those comments were more often ignored. Newcomers were more likely than core maintainers to follow a reviewer's request.

      We then trained a classifier to flag comments at risk of being ignored. It outperforms a keyword baseline by nine points of F1, though its accuracy drops on projects not seen during training. Interviews with 14 developers suggest that some ignored comments are in fact resolved in private chat. Our data is observational and we make no causal claims. The dataset is publicly available; we intend to release the classifier as a plug-in.
  turns:
    - answer: |-
        An analysis of 91,000 review comments from {{open-source|C:proprietary|N:open-source Java}} projects finds that {{most|C:few}} result in an edit. {{Specific code proposals work better than questions|C:Questions work better than specific code proposals}}, and courtesy {{shows no link to|C:strongly predicts}} the outcome.
    - answer: |-
        The authors built a {{model|N:transformer model}} to predict which feedback will be overlooked. It {{beats|C:trails}} a keyword approach but does {{worse|C:better}} on unfamiliar projects.
    - answer: |-
        Feedback on {{big|C:small}} patches is disregarded more frequently, and {{new contributors comply more than maintainers|C:maintainers comply more than new contributors}}. The data has been published, and a plug-in {{is planned|C:has shipped too}}.
    - answer: |-
        The paper{{|N:, by a team at Norvale University,}} reports that {{29|C:71}}% of review comments lead to no change. {{Conversations with|C:A written survey of}} 14 developers hint that {{a portion|C:all}} of these get settled privately.
- source:
    - |-
      Discharge summary. Mr. Kovalenko, 74, was admitted on 3 May after a fall at home. He had become dizzy on standing, following four days of vomiting and poor fluid intake. X-rays showed a fracture of the right wrist; the hip was intact. A head CT showed no bleeding. Blood tests indicated dehydration with mild kidney injury, which resolved after intravenous fluids.

      The wrist was put in a cast and did not need surgery. His diuretic was withheld on admission and should remain on hold until his family doctor reviews it next week. All other medicines are unchanged. He was briefly confused on the second night but was fully oriented by morning.

      Physiotherapy found him safe to walk with a stick. He declined a stay in a rehabilitation unit and went home on 7 May, where he lives with his wife. A carer will visit each morning for two weeks. Fracture clinic appointment on 21 May.
  turns:
    - answer: |-
        A 74-year-old man broke his {{right|C:left}} {{wrist|C:hip}} in a fall at home{{|N: on the stairs}}. {{Days of vomiting had preceded the fall|C:The fall brought on days of vomiting}}.
    - answer: |-
        {{Mr. Kovalenko|N:Mr. Viktor Kovalenko}} was treated with a drip and a cast, {{avoiding|C:followed by}} an operation. His kidney function {{recovered|C:deteriorated}}, and a brain scan {{found no|C:found a small}} haemorrhage.
    - answer: |-
        After {{four|C:seven}} nights in hospital, the patient {{turned down|C:was refused}} inpatient rehab and returned home to his {{wife|C:daughter}}. He will have {{daily|C:weekly}} help for a fortnight.
    - answer: |-
        {{One of his medicines, a diuretic, is|C:All of his medicines are}} paused until {{his GP|C:the fracture clinic}} reassesses him. He had a {{passing|C:persistent}} spell of confusion{{|N: due to painkillers}} and can get about with a cane.
