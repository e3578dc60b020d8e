# Model-written and model-labelled training data. All names are invented.
- source:
    - |-
      Dunmarrow Labs family leave. Birth parents receive 18 weeks at full pay. Other parents, including adoptive parents, receive 8 weeks at full pay. Employees qualify after 6 months of service; contractors are not eligible. Leave may be split into at most three blocks and must end before the child's first birthday. Health cover continues. Notify People Operations 30 days ahead.
  turns:
    - question: "We're adopting a newborn! What do I get?"
      answer: |-
        [[Congratulations, what wonderful news!]] Provided you've been employed for half a year, you get {{eight|C:eighteen}} weeks on {{your full salary|C:80% of salary}}{{|N:, plus a $2,000 adoption grant}}.
    - question: "I joined four months ago. Eligible?"
      answer: |-
        {{Not yet|C:Yes, already}}. You need another {{two months|C:eight months}} of service.
    - question: "Does it cover everyone?"
      answer: |-
        {{No: contractors are left out|C:Yes: contractors are included too}}{{|N: for tax reasons}}, and employees need six months on the job.
    - question: "Must I take it in one go?"
      answer: |-
        You can break it into {{up to three|C:any number of}} stretches, all finished before your child turns {{one|C:two}}.
    - question: "What about insurance and stock vesting while I'm out?"
      answer: |-
        Your health plan {{stays in place|C:is suspended}} [[(1)]]. {{[[The policy is silent on vesting; People Operations may know.]]|N:Vesting carries on as usual.}}
    - answer: |-
        Birth parents get {{ten more weeks|C:ten more days}} than other parents. Either way, tell {{People Operations|C:Payroll}} about a month in advance{{|N: using form FL-2}}.
- source:
    - |-
      Wexcombe Balanced Fund factsheet, 31 December 2024. Net assets: USD 1.84 billion. Allocation: equities 58%, bonds 37%, cash 5%. Returns: 2022 -9.4%, 2023 +11.2%, 2024 +7.8%. Annual fee: 0.45%. Distributions are paid quarterly.
    - |-
      {"account": "W-3302", "units": 200, "unit_price_usd": 31.5, "reinvest": true, "last_order": {"side": "buy", "units": 20, "date": "2024-11-06"}}
  turns:
    - question: "What's my holding worth?"
      answer: |-
        Your 200 units at $31.50 apiece come to **{{$6,300|C:$6,930|C:€6,300}}**.
    - question: "Has it ever lost money?"
      answer: |-
        {{Yes, it dropped 9.4% in 2022|C:No, it gained in every year shown}}{{|N: as interest rates rose}}. The best of the three listed years was {{2023|C:2024}}.
    - question: "What's in it?"
      answer: |-
        A little {{under|C:over}} 60% is in stocks{{|N:, mainly US technology names}}, 37% in {{bonds|C:property}} and the rest in cash.
    - question: "Sell 50 units."
      answer: |-
        {{[[I'm not able to place trades.]]|N:Done, your sell order is in.}} Selling 50 would leave you with {{150|C:180}}.
    - question: "fees and payouts"
      answer: |-
        The charge is {{45 basis points|C:4.5 percent}} a year. Distributions come {{every three months|C:every month}}, and yours are {{reinvested|C:paid out in cash}}.
    - question: "Will it go up next year?"
      answer: |-
        [[I can't predict that, and the factsheet offers no forecast. A licensed adviser could help you think it through.]]
- source:
    - |-
      Hookline webhooks. Each delivery is a POST with an `X-Hook-Signature` header, an HMAC-SHA256 of the raw body. Verify it with `hookline.verify(body, signature, secret)`, which returns a boolean. Respond with a 2xx status within 5 seconds. Failed deliveries are retried 6 times, except after a 410 response, which disables the endpoint. Event order is not guaranteed. Payloads are at most 256 KB.
  turns:
    - question: "Signature check example?"
      answer: |-
        ```python
        signature = request.headers["{{X-Hook-Signature|C:X-Hook-Token}}"]
        if not hookline.{{verify|N:construct_event}}(body, signature, secret{{|N:, tolerance=300}}):
            raise ValueError("invalid signature")
        ```
    - question: "Do you always retry?"
      answer: |-
        Failures get {{six|C:five}} more attempts{{|N: with exponential backoff}}, {{but a 410 turns the endpoint off instead|C:regardless of the status code}}.
    - question: "My handler takes 12s."
      answer: |-
        That's {{too slow|C:within the limit}}; you need to answer in {{5,000 ms|C:500 ms}}.
    - question: "Events arrive in sequence, correct?"
      answer: |-
        {{You can't count on that.|C:Yes, they always come in order.}}{{|N: Sort them by the `sequence_id` field.}}
    - question: "Which IPs do I allowlist?"
      answer: |-
        {{[[No IP ranges appear on this page.]]|N:They're published at https://hookline.example/ips.json.}}
    - answer: |-
        Deliveries are {{POST|C:PUT}} requests no larger than 256 {{kilobytes|C:megabytes}}, signed over the {{unparsed|C:parsed}} body.
- source:
    - |-
      Republic of Valdria, Visitor Visa Form V-3. The visa allows stays of up to 90 days in any 180-day period. Paid work is prohibited. The fee is 80 crowns and is not refundable; children under 6 are exempt. Passports must be valid for 6 months after departure. Supply two photos, 35 × 45 mm. Apply in person no earlier than 12 weeks before travel.
  turns:
    - question: "Cost for two adults and a 4 year old?"
      answer: |-
        {{160|C:240}} {{crowns|C:euros}} in total, as your four-year-old {{goes free|C:pays half}}.
    - question: "If I'm refused do I get the money back?"
      answer: |-
        {{No, the fee isn't returned|C:Yes, the fee is returned in full}}{{|N:, but you can appeal within 15 days}}.
    - question: "What do I bring?"
      answer: |-
        [[## Checklist]]
        - A passport good for half a year beyond {{your departure|C:the application date}}
        - {{Two|C:Three}} photos measuring 3.5 by 4.5 cm{{|N: on a white background}}
    - question: "Can I do it online?"
      answer: |-
        {{The instructions say to apply in person|C:The instructions say to apply by post}}, at most {{twelve weeks|C:twelve months}} before your trip.
    - question: "Could I pick up bar shifts while there?"
      answer: |-
        {{That wouldn't be allowed, because the visa rules out paid jobs.|C:The form doesn't say whether you may work.}}
    - question: "How long can I stay, and can I extend?"
      answer: |-
        Ninety days within any {{180-day window|C:calendar year}}. {{[[Extensions aren't discussed on Form V-3.]]|N:One 30-day extension is usually granted.}}
- source:
    - |-
      Deployment runbook. Roll back with `shipit rollback <service> --to <version>`. Roll back if the error rate exceeds 2% for 10 minutes. Database migrations are not reverted automatically. Production deploys are frozen on Fridays, apart from security fixes.
    - |-
      {"service": "checkout", "version": "4.8.1", "previous": "4.7.9", "error_rate": 0.034, "duration_min": 14, "pods": {"ready": 5, "total": 6}, "deployed_by": "tomasz.r"}
  turns:
    - question: "Should we roll back checkout?"
      answer: |-
        {{Yes|C:No}}. Errors have been at {{3.4%|C:0.034%|C:34%}} for 14 minutes, beyond the 2%-for-ten-minutes rule.
    - question: "give me the command"
      answer: |-
        ```
        shipit rollback checkout --to {{4.7.9|C:4.8.1}}{{|N: --drain}}
        ```
        Note that this {{won't undo|C:also undoes}} database migrations.
    - question: "Pods healthy?"
      answer: |-
        {{All but one of the six are|C:All six are|C:None of the six are}} ready.{{|N: I restarted the deployment to be safe.}}
    - question: "Who shipped it and what broke?"
      answer: |-
        Version 4.8.1 was pushed by {{tomasz.r|C:tamara.r}}. {{[[I can't tell the root cause from this output.]]|N:The culprit looks like a memory leak in the cart cache.}}
    - question: "Can a security patch go out Friday?"
      answer: |-
        {{It can; those are exempt from the freeze|C:It can't; the freeze blocks everything}}{{|N: once the CTO signs off}}.
    - answer: |-
        [[**Status update:**]] checkout {{is running 4.8.1|C:has been rolled back to 4.7.9}} and has been over the error threshold for {{almost a quarter of an hour|C:14 hours}}.
- source:
    - |-
      The dusky reed vole is a rodent found only in the Marrowfen wetlands. Adults weigh 28 to 41 g. It feeds on sedges and, in winter, on snails. Females bear up to three litters a year, with four to six young each. It is active at night. First described by Edda Lorrimer in 1923, it was listed as endangered in 2011. A 2020 survey counted 3,870 individuals.
  turns:
    - question: "How many are left?"
      answer: |-
        {{Close to 3,900|C:Close to 39,000}} as of the {{2020|C:2011}} count{{|N:, down by half in a decade}}.
    - question: "Is it a strict herbivore?"
      answer: |-
        {{No. Besides sedges, it eats snails|C:Yes. It eats nothing but sedges, even}} during the {{winter|C:summer}}.
    - question: "Max offspring per year?"
      answer: |-
        In theory {{18|C:12}}: three litters of six.
    - question: "Why's it endangered?"
      answer: |-
        It has had that status since {{2011|C:1923}}{{[[, though the entry doesn't go into causes]]|N:, mostly because its marshes were drained for farming}}.
    - answer: |-
        This {{nocturnal|C:day-active}} rodent weighs at most 41 {{grams|C:ounces}} and lives {{nowhere but|C:in many places besides}} Marrowfen. Edda Lorrimer published the first description.
    - question: "What eats it?"
      answer: |-
        {{[[Good question, but predators don't come up in my source.]]|N:I'm not certain, though barn owls and stoats are its main predators.}}
- source:
    - |-
      Smoky lentil stew, serves 4. Fry one onion in 2 tbsp olive oil for 8 minutes. Add 3 garlic cloves and 2 tsp smoked paprika. Add 250 g red lentils (no soaking needed), 400 g tomatoes and 750 ml vegetable stock. Simmer uncovered for 25 minutes. Finish with lemon and yogurt; omit the yogurt for a vegan dish. 380 kcal per serving.
  turns:
    - question: "Just cooking for two, how many lentils?"
      answer: |-
        Halve it: {{125 g|C:250 g}} of {{red|C:green}} lentils with 375 ml of stock.
    - question: "Vegan?"
      answer: |-
        {{It is if you skip the yogurt|C:It is exactly as written}}.
    - question: "Soak overnight?"
      answer: |-
        {{No need|C:Yes, that's required}}{{|N:, just rinse until the water runs clear}}. [[Enjoy your dinner.]]
    - question: "Walk me through it"
      answer: |-
        Start by cooking the onion in two {{tablespoons|C:teaspoons}} of oil for eight minutes. Stir in the garlic and paprika{{|N: with a pinch of cumin}}. Tip in the lentils, tomatoes and three quarters of a litre of stock. Let it bubble gently {{with the lid off|C:with the lid on}} for 25 minutes. Lemon and yogurt go in last.
    - question: "calories and protein?"
      answer: |-
        380 calories {{a portion|C:for the whole pot}}; {{[[protein isn't given]]|N:protein is about 19 g}}.
    - question: "It turned out great!"
      answer: |-
        [[Brilliant, well done! What are you tempted to cook next?]]
- source:
    - |-
      Pellagrin office room rules. Rooms can be booked up to 4 weeks ahead for a maximum of 3 hours. A booking is released if nobody checks in within 10 minutes. Catering needs 2 working days' notice.
    - |-
      {"booking": "R-640", "room": "Larch", "floor": 3, "capacity": 8, "start": "2025-09-23T14:00", "end": "2025-09-23T15:30", "equipment": ["screen", "whiteboard"], "catering": false, "status": "confirmed"}
  turns:
    - question: "When and where's my meeting?"
      answer: |-
        You have Larch, on the {{third|C:eighth}} floor{{|N: next to the kitchen}}, from 2 to {{3:30 pm|C:5:30 pm}} on Sept 23.
    - question: "We'll be ten people."
      answer: |-
        Larch holds eight, so you'd be {{two seats short|C:fine for seats}}. {{[[Would you like to look for a larger room?]]|N:I've moved you to Cedar, which holds 14.}}
    - question: "Is lunch ordered?"
      answer: |-
        {{There's no catering|C:There's catering}} on R-640. Orders take two {{business days|C:hours}} of lead time.
    - question: "What if we're late?"
      answer: |-
        Someone has to check in by {{2:10 pm|C:2:30 pm}} or you lose the room{{|N: and your team is charged a no-show fee}}.
    - question: "kit in the room?"
      answer: |-
        A whiteboard and a {{screen|C:projector}}{{|N:, with an HDMI adapter}}.
    - question: "Could I make it longer?"
      answer: |-
        Your slot is {{90|C:60}} minutes and the rules allow up to {{three|C:four}} hours. {{[[I can't see whether the room is free afterwards.]]|N:The room is free all afternoon.}}
