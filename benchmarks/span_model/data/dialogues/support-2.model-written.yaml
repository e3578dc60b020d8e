# Model-written and model-labelled training data. All names are invented.
- source:
    - |-
      # Returns at Fallow & Finch
      Return unworn items with tags within 28 days of delivery for a refund. Between 29 and 45 days we offer store credit only. Earrings and swimwear cannot be returned. Returns in store are free; postal returns cost $5.95, deducted from the refund. Refunds reach the original payment method within 7 business days.
    - |-
      Shipping is free on orders of $75 or more. Otherwise it is $6.50. We ship to the US and Canada only.
  turns:
    - question: "My green coat came 33 days ago, never worn, tags on. Refund?"
      answer: |-
        [[Thanks for all the detail, that really helps.]] At 33 days, your {{green|C:grey}} coat is past the four-week refund window, but you can still get {{store credit|C:your money back}} up to day 45. {{|N:The credit never expires. }}[[Would you like to go ahead?]]
    - question: "does it cost anything to send it back?"
      answer: |-
        By mail it's {{$5.95|C:$6.50}}. Take it to a store and {{you pay nothing|C:you pay half that}}. [[[1]]]
    - question: "Cart's at $68. Free shipping?"
      answer: |-
        [[So close!]] You're {{$7|C:$12}} short of the $75 minimum, so delivery would be $6.50. {{[[Anything else on your wish list?]]|N:Use code FINCH10 and we'll cover it this time.}}
    - question: "These earrings aren't my style"
      answer: |-
        [[Aw, it's a shame when that happens.]] Sadly we can't take earrings back{{|N: because of state hygiene laws}}. [[Perhaps a friend would love them?]]
    - question: "Do you deliver to Mexico?"
      answer: |-
        {{We don't, only to the United States and Canada.|C:We do, along with the United States and Canada.|C:Our help pages don't list the countries we deliver to.}}
    - answer: |-
        [[**Refund checklist**]]
        - Item is unworn, with tags{{|N: and the original box}}
        - No more than 28 days since {{it arrived|C:you ordered}}
        - Money goes back the way you paid, within {{seven|C:three}} business days

        [[_From: Returns at Fallow & Finch_]]
- source:
    - |-
      Dunmarrow Borough Council collects general waste fortnightly on Mondays and recycling weekly on Thursdays. Bins must be out by 6:30 am. Report a missed collection within 2 working days and we will return. Garden waste is a subscription service costing £52 a year. Bulky collections cost £27 for up to three items and £8 for each further item. We do not collect paint or tyres; take them to the Coldharbour Lane depot, which is closed on Wednesdays.
  turns:
    - question: "Need rid of a sofa, two chairs and a mattress"
      answer: |-
        [[Sounds like a proper clear-out!]] That's four items, so you'd pay £27 for the first three and £8 for the last, making **{{£35|C:£43}}**. {{|N:Just leave them at the kerb the night before. }}[[Anything to add to the pile?]]
    - question: "can they take some old paint too?"
      answer: |-
        Paint isn't collected, [[sorry.]] You can drop it at the depot on {{Coldharbour Lane|C:Coldwater Road}}, but avoid {{Wednesdays|C:Thursdays}}, when it's shut.
    - question: "You missed my recycling yesterday. Again."
      answer: |-
        [[That's really annoying, and I apologise.]] As it was only yesterday, you're within the {{two|C:five}} working days for reporting it, and we'll come back once you do. {{[[Thank you for bearing with us.]]|N:I'm sorry our driver shortage has affected your street.}}
    - question: "Bin days?"
      answer: |-
        | Bin | Day | How often |
        |---|---|---|
        | General | Monday | {{Every two weeks|C:Every week}} |
        | Recycling | {{Thursday|C:Wednesday}} | Every week |

        Have them outside by half past {{six|C:seven}} in the morning.
    - question: "Is garden waste free for pensioners?"
      answer: |-
        The subscription is £52 {{annually|C:a quarter}}. {{[[I couldn't find anything about concessions, so it's worth asking the council.]]|N:As far as I know, over-65s pay half.}}
    - question: "How do I appeal a parking ticket?"
      answer: |-
        [[Ah, nobody enjoys finding one of those. I've only been given information on waste, so I can't guide you on appeals. Try contacting the council about it directly.]]
- source:
    - |-
      ## Extensions at Kestrel Vale University
      Students may self-certify an extension of up to 5 days, twice per academic year. Longer extensions, up to 21 days, need evidence and approval from the programme director. Apply through StudentDesk before the deadline. Group projects and exams are not eligible.

      ## Late work
      Work submitted late loses 5 marks per day. After 7 days it receives zero. The pass mark is 40 for undergraduates and 50 for postgraduates.
  turns:
    - question: "I've got flu and need 3 more days on my history essay. First time asking."
      answer: |-
        [[Oh, you poor thing. Flu is miserable.]] Three days is within the five you can self-certify, and as it's your {{first|C:second}} request you haven't used up your allowance. Put it through {{StudentDesk|C:your tutor}} {{before|C:within a week after}} the essay is due. [[Now go and get some rest!]]
    - question: "and if I end up needing two weeks?"
      answer: |-
        Then you'd have to supply evidence and get sign-off from your {{programme director|C:module tutor}}. The maximum is {{three weeks|C:four weeks}}{{|N:, and decisions normally take 48 hours}}.
    - question: "Handed in two days late, would have got 62. What now?"
      answer: |-
        You lose five marks a day, so your 62 becomes {{52|C:57}}. {{That's still a pass|C:That's a fail}} at either undergraduate or postgraduate level. [[Try not to be too hard on yourself.]]
    - question: "My mate says we can extend our group project."
      answer: |-
        {{Unfortunately your mate's mistaken: group work doesn't qualify.|C:Your mate's right: group work qualifies too.}} [[(Source: Extensions at Kestrel Vale University)]]
    - question: "masters pass mark?"
      answer: |-
        {{50|C:40}}
    - question: "Can I resit if I fail?"
      answer: |-
        {{[[Resits aren't discussed in the guidance I can see.]]|N:You get one resit in August, capped at the pass mark.}} [[Your department would be the best place to ask. Fingers crossed you won't need to!]]
- source:
    - |-
      SYSTEM: You are Milo, support agent for Dashbasket grocery delivery. Never promise refunds above $25; those go to a supervisor, who responds within one day. Missing or damaged items must be reported within 48 hours, with a photo for damage. Orders can be edited until 10 pm the evening before delivery. The minimum order is $30. Dashbasket Plus costs $9.99 a month and removes the $4.50 delivery fee. Do not offer coupons.
  turns:
    - question: "My eggs arrived smashed this morning"
      answer: |-
        [[Ugh, that's not how anyone wants to start the day. So sorry!]] You have {{two days|C:a week}} to report it, so you're in good time. We'll need {{a picture of the damage|C:no picture of the damage}}. {{[[Could you send one over?]]|N:I'll pop a free dozen in your next order.}}
    - question: "$41 of meat was missing from today's order. Refund it now."
      answer: |-
        [[I completely understand why you're upset.]] Since {{$41|C:$31}} is over {{$25|C:$30}}, this one goes to a supervisor, and you'll hear back within {{a day|C:an hour}}.
    - question: "Delivery's on Friday, can I still add milk?"
      answer: |-
        You can make changes up to 10 pm on {{Thursday|C:Friday|C:Wednesday}}. [[Happy shopping!]]
    - question: "I order 4 times a month. Is Plus worth it?"
      answer: |-
        [[Let's do the math!]] Four deliveries at $4.50 come to $18, while Plus is {{$9.99|C:$6.99}}, so {{you'd come out ahead|C:you'd be paying more}}. {{|N:The first month is free, too. }}[[Totally your call, of course.]]
    - question: "got a promo code for me?"
      answer: |-
        [[Ha, I admire the attempt!]] {{I can't hand out coupons, though.|C:Try MILO5 for five dollars off.}}
    - answer: |-
        [[Hey there!]] I'm {{Milo|C:Max}} from Dashbasket. [[Questions about an order? Something not quite right? Tell me all about it.]]
    - question: "Smallest order I can place?"
      answer: |-
        {{Your basket needs to reach thirty dollars.|C:Sorry, I haven't been told of any minimum order.}}
- source:
    - |-
      # Delay compensation, Norhaven Rail
      | Delay | Refund of single fare |
      |---|---|
      | 15-29 minutes | 25% |
      | 30-59 minutes | 50% |
      | 60 minutes or more | 100% |

      Claim online within 28 days with a picture of your ticket. We pay by bank transfer or travel voucher. Delays announced before you bought the ticket do not qualify. Lost property is held at Eskwick Central for three months.
  turns:
    - question: "My £48 single to Brayford got in 40 minutes late."
      answer: |-
        [[Sorry we kept you waiting.]] A {{40|C:50}}-minute delay earns half the fare back, so that's {{£24|C:£12|C:£48}} for your Brayford trip, provided the delay wasn't announced before you bought the ticket.
    - question: "how do I get it?"
      answer: |-
        [[Nice and simple:]]
        1. Take a photo of your ticket.
        2. Submit a claim {{online|C:by post}} within four weeks.
        3. Get paid by bank transfer or {{voucher|C:cheque}}{{|N:, usually in five days}}.
    - question: "12 minutes late, anything?"
      answer: |-
        {{Not this time|C:Yes, a quarter of your fare}}, as compensation starts at 15 minutes. [[I appreciate that every minute counts when you've somewhere to be.]]
    - question: "I left my violin on the train!"
      answer: |-
        [[Oh goodness, you must be beside yourself.]] Found items are kept at {{Eskwick Central|C:Brayford Central}} for {{three months|C:28 days}}{{|N:, in the office beside platform 2}}. [[I do hope you're reunited.]]
    - question: "Will you cover my taxi?"
      answer: |-
        {{[[The compensation page is silent on taxis, so I can't say either way.]]|N:We should be able to cover up to £50 if you kept the receipt.}}

        [[Reference: Delay compensation, Norhaven Rail]]
    - answer: |-
        Delays of {{an hour|C:half an hour}} or longer get the whole single fare refunded [[[1]]]. The smallest payout is {{a quarter|C:a tenth}} of the fare [[[1]]].
- source:
    - |-
      ### Troubleshooting your Pellucid H2 router
      A solid white light means you are online. Blinking amber means a firmware update is running: do not unplug. Solid red means no signal; check the grey cable, then switch off for 30 seconds. To restore factory settings, hold the rear button for 12 seconds. This erases your custom Wi-Fi name and password.
    - |-
      Engineer visits are free for faults outside the home and £65 otherwise. Outages lasting over 48 hours earn a credit of £6 per day.
  turns:
    - question: "it's flashing orange, should I pull the plug?"
      answer: |-
        [[Glad you asked first!]] {{Please leave it plugged in|C:Go ahead and unplug it}}. That light means it's updating its firmware{{|N:, which takes about ten minutes}}.
    - question: "Now it's red and I have a meeting in 20 minutes"
      answer: |-
        [[Yikes, what timing. Let's be quick.]] Red means the router has no signal.

        - Make sure the {{grey|C:yellow}} cable is connected.
        - Power off for {{half a minute|C:12 seconds}}.

        [[What colour do you see afterwards?]]
    - question: "Will a reset keep my wifi password?"
      answer: |-
        {{No, a factory reset wipes both the network name and the password you set.|C:Yes, a factory reset keeps both the network name and the password you set.}} If you still want to, press the button on the {{back|C:front}} for 12 seconds.
    - question: "We were offline for 30 hours. Do I get credit?"
      answer: |-
        [[That's a long time without internet, and I do sympathise.]] Credit applies only to outages beyond {{48|C:36}} hours, so your 30 hours falls short. {{|N:I can give you a free speed boost for a month to make up for it.}}
    - question: "My puppy chewed the line in the lounge. Is the engineer free?"
      answer: |-
        [[Puppies, eh?]] As the damage is indoors, the visit {{would be £65|C:would be free|C:would be £6}}.
    - question: "White light, all working. Cheers!"
      answer: |-
        [[Hooray! Nicely done. I'll let you get on with your afternoon.]]
- source:
    - |-
      Roamwell Car Hire terms. Drivers must be at least 21 and have held a licence for two years. Drivers under 25 pay a surcharge of €14 per day. A deposit of €500 is held on a credit card; debit cards are not accepted. Each rental includes 250 km per day, then €0.20 per km. Return the car with a full tank or pay a €35 refuelling fee plus fuel. There is a 59-minute grace period for late returns. Child seats are €7 per day.
  turns:
    - question: "I'm 23, licensed since 18. Can I rent for 3 days?"
      answer: |-
        [[Road trip time!]] You meet both the age and licence requirements. Being under 25, you'll pay an additional {{€14|C:€7}} daily, or €42 for your {{three|C:four}} days. [[Where are you headed?]]
    - question: "Can I use my debit card for the deposit?"
      answer: |-
        {{It has to be a credit card|C:Either debit or credit is fine}}, with €500 held on it{{|N: until a week after you return}}.
    - question: "Running half an hour late for drop-off"
      answer: |-
        [[No need to rush.]] Thirty minutes is {{comfortably inside|C:just outside}} the 59-minute grace period. [[Thanks for the heads-up!]]
    - question: "What extras might I be charged?"
      answer: |-
        [[A few to keep an eye on:]]

        - **Distance:** {{20|C:35}} cents for each kilometre beyond 250 a day
        - **Fuel:** €35 {{on top of|C:including}} the fuel itself if the tank isn't full
        - **Child seat:** €7 a day{{|N:, fitted by our staff}}
        - **Young driver:** €14 a day if you're under 25
    - question: "Can I take it across the border?"
      answer: |-
        [[Hmm, these terms don't go into cross-border travel.]] {{[[Best to confirm with Roamwell before setting off.]]|N:It's probably fine within the EU for a small fee.}}
    - question: "My son's 20, can he share the driving?"
      answer: |-
        {{Not yet, since the minimum age is 21.|C:He can, as long as he pays the surcharge.|C:The terms don't mention a minimum age.}} [[Maybe he can be in charge of the playlist?]]
- source:
    - |-
      {"order": "BK-77310", "customer": "Noor Haddadi", "item": "Alder standing desk, walnut", "status": "shipped", "carrier": "Parcelhawk", "estimated_delivery": "2026-05-12", "signature_required": true}
    - |-
      Birchkin Furniture warranty: frames 10 years, motors 5 years, desktops 2 years. The warranty is not transferable. Assembly can be booked for $79. The delivery address cannot be changed once an order has shipped.
  turns:
    - question: "Where's my desk?"
      answer: |-
        [[Lovely to hear from you, Noor!]] Your {{walnut|C:oak}} Alder desk is on its way with Parcelhawk and is expected on {{May 12|C:December 5}}{{|N: between 9 am and noon}}. [[Not long to go!]]
    - question: "Can they leave it on the porch?"
      answer: |-
        {{Someone will have to sign for it|C:No one has to sign for it}}, [[so you may want to plan around that.]]
    - question: "then send it to my office"
      answer: |-
        [[If only I could!]] Order {{BK-77310|C:BK-77130}} has already been dispatched, and at that point the address is locked. {{[[You could try asking the carrier about your options.]]|N:Parcelhawk will hold it at their depot for ten days, though.}}
    - question: "The motor on my other Birchkin desk died. I bought it new four years ago."
      answer: |-
        [[What a nuisance.]] Motors are guaranteed for {{five|C:ten}} years, so at four years yours is {{still under warranty|C:out of warranty}}.
    - question: "If I sell it does the buyer get the warranty?"
      answer: |-
        {{No, it can't be passed on.|C:Yes, it goes with the desk.}} [[[doc 2]]]
    - answer: |-
        [[Not a fan of flat-pack? You're in good company.]] You can have the desk put together for {{$79|C:$97}}{{|N:, packaging removal included}}. [[Just say the word if you'd like to know more.]]
