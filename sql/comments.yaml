# The comment on every table and column of the warehouse. Publishing fails if one is missing.
# A column's comment holds in every table, unless `table.column` gives another.
tables:
  runs: One row per run, however it ended.
  gate_results: One row per run, stage, subject and check, failed runs included.
  leaderboard: The scores of each experiment's latest published run.
  scores: One row per run, detector and way of scoring, with claim and sentence scores (the Lucifer paper's Tables 1 and 2).
  scores_by_combination: One row per run, detector, way of scoring and combination (the Lucifer paper's Table 4).
  metrics: One row per run, detector, way of scoring, combination and metric, with the counts behind each score.
  claim_outcomes: One row per run, detector, way of scoring and gold claim. Every score is counted from it.
  detectors: One row per run and detector, vote or baseline.
  vote_members: One row per run, vote and member.
  items: One row per run and text that was checked.
  gold_claims: One row per run, item and gold claim.
  evidence: One row per run, item, claim that the splitter found, and retrieved passage.
  completions: One row per raw model reply that a published verdict was read from.
  verdicts: One row per run, detector and item, held-back detectors included.
  claim_verdicts: One row per run, detector, item and claim that the detector judged.
  claim_retrieval: One row per run that retrieved evidence, item, and gold claim that names its evidence.
  retrieval_recall: One row per run and k, with how often the gold evidence was among the first k passages.
  wrong_verdicts: One row per run, detector that read evidence, way of scoring, and gold claim that it got wrong.
  nights: One row per experiment and date that has a published night, with what it held.
  flag_rates: One row per night, detector and group of logged texts, with the share that was flagged.
  flag_counts: One row per night, detector and group of logged texts, with the counts behind its rates.
  monitors: One row per night, detector and thing that is watched, whether or not its alarm fired.
  alarms: One row per monitor whose alarm fired.
  scores_by_part: One row per night, detector, way of scoring, and the anchors or the fresh sample.
  detector_comparisons: One row per run, metric, way of scoring and two detectors, with a paired test.
  generator_comparisons: One row per night, detector, grouping column and two of its values, with a paired test of their flagged rates.
  detector_costs: One row per run and detector, with the replies of language models that its verdicts rest on.
  gold_labels: One row per run and logged text that came with a label.
  gold_spans: One row per run and item whose wrong characters are labelled, as Mu-SHROOM's are.
  vote_verdicts: One row per run, vote and item, with the characters that its members marked.
  span_outcomes: One row per run, detector, vote or baseline, and item with gold spans. Every span score is its mean.
  span_scores: One row per run, detector and language, with Mu-SHROOM's IoU and Spearman.
  span_leaderboard: The span scores of each experiment's latest published run.
  claims_right: One row per run, detector and way of scoring, with the sentences by their right claims (the Lucifer paper's Table 3).
  correction_errors: One row per run, detector that was scored by meaning, and item, with the Lucifer paper's error types.
  hypotheses: One row per run and item that is a paraphrase or a translation, as HalluciGen's are.
  choices: One row per run, detector or vote, and pair of hypotheses. A hypothesis with no rival has a row of its own.
  choice_scores: One row per run, detector, setting, language and type of labelled hypotheses, with HalluciGen's accuracy and F1.
  cross_evaluation: One row per run, generator and detector, with how often the detector picked what the generator meant to be wrong.
  evaluator_agreement: One row per run, setting and two detectors, with how often they answered alike.
  position_bias: One row per run and language model that was shown pairs in both orders.
  log_files: One row per run and log file that had rows of its date, failed runs included.
  set_aside_rows: One row per run and log row that could not be read, failed runs included. It holds none of the row's text.
  warehouse_info: One row that describes this version of the warehouse.

columns:
  accuracy: Share of the trials that were answered rightly. A trial with no answer counts as wrong.
  accuracy_high: Upper end of the 95% Wilson interval of the accuracy.
  accuracy_low: Lower end of the 95% Wilson interval of the accuracy.
  agreement: Share of the trials, of those that both answered, with the same answer.
  answer: The hypothesis that was picked as the hallucination, or for one alone, hallucinated or faithful. Null is no answer, as in a tie.
  all_right_count: Sentences in which every claim was treated rightly.
  balanced_accuracy: The mean of the two labels' recall.
  choices.correct: Whether the answer is the label. Null where there is no label.
  choice_scores.coverage: Share of the trials that have an answer.
  choice_scores.language: As in hypotheses, or all.
  choice_scores.type: As in hypotheses, or all.
  consistent_share: Share of the pairs in which both orders picked the same hypothesis.
  contradicts_itself: The paper's D4. The reply gives several different answers.
  f1: The mean of the two labels' F1.
  first_share: Share of the requests in which the hypothesis that was shown first was picked. With no bias it is a half.
  generator: The model that wrote the pair in this run.
  gold_claims.statement: The claim as a sentence that stands alone, where its span is not one.
  hypotheses.is_hallucinated: Null where the set has no labels.
  ignores_prompt: The paper's D1, as far as it can be told. The reply could not be read, or it changed a true claim.
  is_miscorrected: The paper's D3. The false claims are gone, and the corpus contradicts the correction. Null where that is not known.
  is_misscored: The paper's E1. Exact match and meaning disagree on a claim.
  kappa: Cohen's kappa.
  label: The right answer. Null where the set has no labels.
  language: A paraphrase's language, or a translation's two, as in de-en.
  misses_hallucination: The paper's D2. The correction still says a false claim.
  none_right_count: Sentences in which no claim was treated rightly.
  pair_id: What the two hypotheses of a pair share.
  position_bias.pair_count: Pairs that were answered in both orders.
  rival: The other hypothesis of its pair, where the detector was shown it.
  row_id: The id that the source has in its file.
  setting: contrastive (one of two hypotheses is picked) or single (each is judged alone).
  slot: hyp1 or hyp2. Null for a hypothesis that came alone.
  some_right_count: Sentences in which some claims were treated rightly, and not all.
  trial_id: The pair's id, or in the single setting the item's.
  choice_scores.trial_count: Labelled pairs, or in the single setting, hypotheses.
  cross_evaluation.trial_count: The generator's pairs, or in the single setting, its hypotheses.
  evaluator_agreement.trial_count: Trials that both answered.
  type: The kind of hallucination, or for SHROOM its task.
  alarm_count: Alarms that fired.
  alpha: The p-value below which the alarm fires. It is the night's false alarm rate, shared among its monitors.
  anchor_count: Items of the fixed anchor set.
  answered: Whether the status is ok. If not, the item scores 0.
  answered_count: Texts that the detector flagged or passed.
  baseline: The value on earlier nights with the same setup. Null where there are none.
  baseline_night_count: Nights in the baseline.
  cause: missed (the detector read no gold evidence), misjudged (it read some), failed (its status is a failure) or unknown (the gold names no evidence).
  set_aside_rows.cause: What is wrong with the row.
  check_name: What was checked.
  choice_probs: For a one-token verdict, the probability of each word. The rest went to other tokens.
  claim: The text between the offsets.
  claim_accuracy: Share of gold claims that were treated rightly. A claim with no answer counts as wrong.
  claim_accuracy_answered: Claim accuracy on the claims that have an answer.
  claim_accuracy_high: Upper end of the 95% interval of claim accuracy.
  claim_accuracy_low: Lower end of the 95% interval of claim accuracy.
  call_count: Distinct replies of a language model, whether this run asked for them or found them stored.
  claim_completion_keys: The completions, where a model was asked about each claim apart.
  claim_count: Gold claims that name their evidence.
  flag_counts.claim_count: Claims that the detector judged in the texts.
  scores_by_part.claim_count: Gold claims.
  claim_precision: Share of flagged claims that are false. Null if none was flagged.
  claim_precision_high: Upper end of the 95% interval of claim precision.
  claim_precision_low: Lower end of the 95% interval of claim precision.
  claim_recall: Share of false claims that were flagged. A claim with no answer counts as missed.
  claim_recall_high: Upper end of the 95% interval of claim recall.
  claim_recall_low: Lower end of the 95% interval of claim recall.
  cluster_count: Pages, sources or other clusters that the pairs fall in.
  combination: T or F for each gold claim of the item in order, such as TF for a true claim and then a false one. For a derived falsehood, derived.
  metrics.combination: T or F for each gold claim of the item in order, derived, or all for the whole dataset but what is derived.
  comparison_count: Comparisons in the row's family, for which the interval and holm_p_value are corrected.
  completion: The model's reply, with any thinking that the server did not send apart. For a failed request, the cause.
  completion_key: Hash of the rendered prompt, the model's revision and the sampling settings. Joins verdicts to completions.
  completion_tokens: Tokens that the model wrote.
  computed_count: Model results that this run had to compute for the detector. The others were already stored.
  contradicted_prob: Probability that the evidence contradicts the claim.
  corpus: Name of the run's corpus.
  correct: Whether the claim was flagged if false and left alone if true. False where there is no answer.
  corrected_rate: The flagged rate corrected for sensitivity and specificity. Null without labels of both kinds, or if the detector is no better than chance.
  corrected_rate_high: Upper end of the 95% interval of the corrected rate.
  corrected_rate_low: Lower end of the 95% interval of the corrected rate.
  correction: The corrected text, from a prompt or a detector that gives one.
  coverage: Share of gold claims that have an answer.
  span_scores.coverage: Share of the items that have an answer.
  span_leaderboard.coverage: Share of the items that have an answer.
  created_at: When the result was stored.
  detail: For a failed check, the share that failed and some of the rows.
  detectable_change: The smallest rise of the rate, or fall of the accuracy, that a night of this size would catch nine times in ten. Null where none would be.
  detector: Name of the detector, vote or baseline. A model with a prompt is named model/prompt.
  vote_members.detector: Name of the member.
  detector_version: Hash of the detector's model, prompt, settings or code.
  difference: value_b less value_a.
  difference_high: Upper end of the interval of the difference. A family's intervals hold together 95% of the time.
  difference_low: Lower end of the interval of the difference.
  digest: Hash of the file's rows of that date.
  duration_seconds: The reply's even share of the time that its batch took, or the time that a server took to give it.
  end_offset: Where the claim ends in the item's text, in Unicode code points, excluded.
  ended_at: When the run ended. Null while it is unfinished.
  claim_verdicts.evidence: The passages that the claim was judged against, best first.
  gold_claims.evidence: The pages and sentences that decide the claim. A null position stands for the whole page.
  evidence_snapshot: Id of the state of the corpus, for a detector that reads evidence.
  experiment: Name of the experiment.
  factspan_version: The release that made the run.
  failed_count: Rows that failed the check. A check on a rate can pass with some.
  false_negative_count: Texts labelled as hallucinated that the detector passed.
  false_positive_count: Texts labelled as sound that the detector flagged.
  file: Path of the log file.
  fingerprint: Hash of the settings, detectors and corpus that the run had. Null if a detector or a request failed, so that a backfill tries again.
  finish: stop if the model ended its reply, length if the token limit did, too_long if the prompt did not fit, error if the request failed.
  fired: Whether the alarm fired.
  flagged: Whether the detector called the claim false. Null where it gave no answer.
  flagged_count: Texts in which the detector found a hallucination.
  flagged_rate: flagged_count divided by answered_count.
  flagged_rate_high: Upper end of Wilson's 95% interval of the flagged rate, which takes texts as independent.
  flagged_rate_low: Lower end of that interval.
  format_version: Version of the storage format.
  fresh_count: Items of the sample that the date seeded.
  gold_page_rank: Rank of the first passage from a gold page. Null if none is in the first 10.
  gold_rank: Rank of the first gold passage. Null if none is in the first 10.
  group_column: The log column that makes the groups. Null for all texts together.
  group_value: The group's value in that column.
  groups: For a logged text, its value in each grouping column.
  hallucinated: Whether the text holds a hallucination. Null unless the status is ok.
  hard_labels: Spans called false, in Unicode code points, end excluded.
  held_back: Whether a gate kept the detector out of the scores and votes, other than those of the paper's protocol.
  high: Upper end of the 95% interval.
  hit_count: Trials that count towards the metric.
  holm_p_value: The p-value after Holm's correction. Below 0.05, the difference is unlikely to be chance.
  iou: Intersection over union of the marked and the gold characters. It is 1 where neither has any.
  iou_answered: The mean IoU of the items that have an answer.
  iou_high: Upper end of the 95% interval of the mean IoU.
  iou_low: Lower end of the 95% interval of the mean IoU.
  is_current: Whether the result tables have the run's rows. They lack those of a night that was run again.
  is_false: Whether the gold label says that the claim is false.
  is_hallucinated: Whether the user's label says that the text holds a hallucination.
  is_latest: Whether this is the experiment's last published run for its latest date.
  is_night: Whether the experiment has a nightly section.
  escalated_count: For a cascade, the items that went on to the expensive detector.
  item_count: Items scored, answered or not.
  item_id: The item's id, unique within its run.
  k: How many of the first passages count.
  kind: prompt (a model with a prompt), pipeline, vote or baseline.
  label_count: Labelled texts with an answer, in all groups, from the 28 days that end on this date and have its setup.
  lang: The text's language code.
  span_scores.lang: The language's code, or all.
  span_leaderboard.lang: The language's code, or all.
  log_row_count: Log rows of the date, before sampling, those set aside included.
  low: Lower end of the 95% interval.
  matched_by: sentence, or page where any passage of a gold page counted, since the gold or the page's source does not number sentences.
  matched_by_page_count: Claims for which any passage of a gold page counted as gold.
  message: Why the run failed, or which detectors were held back.
  metric: Name of the metric, as in the columns of scores.
  detector_comparisons.metric: claim_accuracy or sentence_accuracy on the gold claims. flagged_rate or label_accuracy on the logs. iou or spearman on gold spans. choice_accuracy on hypotheses.
  model: The model's name in the experiment. For a vote, the model that all its members share, else vote.
  model_id: The model's name on the hub, or its folder.
  model_revision: The model's commit on the hub, or a hash of its folder's listing.
  name_a: The first detector or group, in alphabetical order.
  name_b: The second.
  not_found_count: Claims that the evidence did not decide.
  not_found_prob: Probability that the evidence does not decide the claim.
  not_found_share: Share of the judged claims that the evidence did not decide. Null for a detector that judges no claims.
  null_share: Share of the texts with no answer, such as no_evidence or a failure.
  p_value: Two-sided p-value from swapping the sides within clusters, not corrected.
  monitors.p_value: One-sided p-value of the change from the baseline.
  alarms.p_value: One-sided p-value of the change from the baseline.
  page: The Wikipedia page that the gold claim is about.
  gold_spans.page: The address of the page that the question is about, or else the item's id.
  span_outcomes.page: As in gold_spans.
  evidence.page: Title of the page that holds the passage.
  page_recall: Share of the claims that have a passage from a gold page among the first k.
  page_revision: The revision that the page's source gives, such as Wikipedia's id, or else a hash of its content.
  pair_count: Claims, items or pair keys that both sides have.
  pair_key: For a logged text, its value in the column that pairs generators.
  measures: A detector's other numbers by name, such as supported_share, entity_f1 or consistency.
  notes: A grader's reasons, or the added and missing entities.
  other_completion_keys: The completions of a detector's other steps, such as its questions, samples or revision.
  part: In a night, anchor, fresh, log, or labelled (a log row outside the sample that was kept for its label). The rows of `data.texts` are log too. Otherwise null.
  passage: The passage's text.
  passage_position: The passage's number in its page.
  passed: Whether the check passed.
  place: The line or row in the file.
  position: The gold claim's place in its item, from 0.
  prompt: The prompt's name. For a vote, the prompt that all its members share, else the vote's name.
  detector_costs.prompt_tokens: Tokens in the prompts of those replies.
  detector_costs.completion_tokens: Tokens in those replies.
  prompt_tokens: Tokens in the prompt, the shared prefix included.
  published_at: When this version was built.
  query: The claim as it was searched for, with a leading pronoun resolved.
  question: The question that the text answers, if any.
  quorum: Members that must answer for the vote to have an answer.
  rank: The passage's rank for the claim, from 1. A claim for which nothing was found has one row, with a null rank.
  reasoning: The model's thinking, where its server sends that apart from the reply.
  recall: Share of the claims that have a gold passage among the first k.
  recurring_claim_share: Share of the fresh sample's claims that an earlier night's fresh sample also had.
  reference: A correct answer to check the text against, if any.
  relevance: The reranker's logit for the passage. Null for one that was added as background to the best passage, and 0 in a source.
  row_count: Rows that were checked.
  log_files.row_count: Rows of the run's date, those set aside included.
  rule: answered (a majority of the members that answered) or all (a majority of all members).
  run_date: The date that the run is filed under.
  run_id: Id of the run. Joins to runs.
  score: Probability that the text holds a hallucination. Prompts that correct or mark give only 0 or 1.
  vote_verdicts.score: The highest share of the voters that marked one character.
  scoring: How claims were flagged. spans (a hard label overlaps it), exact_match (the correction lacks it), meaning (the correction no longer implies it), forced_choice (contradicted is likelier than supported) or paper (the Lucifer paper's protocol).
  detector_comparisons.scoring: As in scores, texts for the logs, characters for gold spans, or the setting for hypotheses.
  section: The headings above the passage, joined by >.
  chunk: The index of the source's chunk that holds the passage, from 0. Null for a passage of the corpus or a reference.
  sensitivity: Share of the texts labelled as hallucinated that were flagged.
  sentence_accuracy: Share of items with every claim treated rightly. An item with no answer counts as wrong.
  sentence_accuracy_answered: Sentence accuracy on the items that have an answer.
  sentence_accuracy_high: Upper end of the 95% interval of sentence accuracy.
  sentence_accuracy_low: Lower end of the 95% interval of sentence accuracy.
  set_aside_count: Rows that were torn or malformed.
  settings: The experiment as JSON, with its defaults filled in.
  setup: Hash of the detector, of the corpus where it was read, and for the anchors of the set. A new one starts a new baseline.
  snapshot: Id of the state of the corpus that the run read. `factspan run --snapshot` reads it again.
  soft_labels: Spans with the probability that each is false.
  gold_spans.soft_labels: Spans with the share of annotators who marked them.
  vote_verdicts.soft_labels: Spans with the share of the voters that marked them.
  source: The passages that the text must be faithful to, if any.
  source_id: The claim's id in FEVER. For a file of fused claims, its row's id and its position.
  spearman: Rank correlation of the characters' probabilities with the gold's.
  spearman_high: Upper end of the 95% interval of the mean correlation.
  spearman_low: Lower end of the 95% interval of the mean correlation.
  specificity: Share of the texts labelled as sound that were passed.
  stage: claims, logs, dataset, fresh, evidence, completions, verdicts or marts.
  start_offset: Where the claim starts in the item's text, in Unicode code points from 0.
  statement: The claim as it was judged, with its pronoun resolved.
  started_at: When the run started.
  status: ok, no_evidence, no_claims, or a failure (unparseable, truncated, too_long, unsupported_language, error).
  vote_verdicts.status: ok, or no_quorum where too few members answered.
  runs.status: published, failed, unfinished (still running, or killed) or forgotten.
  subject: The detector that a failure holds back, or run if a failure stops the run.
  supported_prob: Probability that the evidence supports the claim.
  text: The text that was checked.
  text_count: Logged texts that were checked, after sampling.
  trial_count: Claims or items that the metric is a share of.
  true_negative_count: Texts labelled as sound that the detector passed.
  true_positive_count: Texts labelled as hallucinated that the detector flagged.
  value: hit_count divided by trial_count.
  value_a: The first side's share, over the pairs.
  value_b: The second side's share, over the pairs.
  verdict: supported, contradicted or not_found.
  vote: Name of the vote.
  watches: anchor_accuracy (claim accuracy on the anchors), flagged_rate or null_share.
