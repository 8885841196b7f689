# The lists of words that headlines, key sentences and topics go by.
# A word that ends in ~ is a verb, and stands for all its regular forms. A word that starts with + stands for
# the whole list of that name. An underscore stands for a space.

# Words that play a set part in an abstract, whatever its subject.

# Their object is the contribution.
proposing: propose~ introduce~ present~ develop~ design~ devise~ build~ construct~ create~ release~
  contribute~ offer~ describe~ report~ curate~ provide~ give~ derive~ establish~ obtain~ prove~ formulate~
  define~ outline~ conduct~ perform~ implement~ built
# Their object may be a new name.
making: propose~ introduce~ present~ develop~ release~ design~ construct~ build~ create~ curate~ contribute~
  devise~ produce~
inquiring: study~ investigate~ examine~ analyze~ analyse~ explore~ review~ survey~ assess~ evaluate~
  determine~ test~ verify~ ascertain~ clarify~ describe~ report~ summarize~ summarise~
# Their object is the paper's subject.
studying: +inquiring consider~ identify~ uncover~ discover~ reveal~ address~ tackle~ initiate~ document~
reviewing: +studying synthesize~ synthesise~ appraise~ map~ collect~ compile~ update~
finding: show~ find~ prove~ demonstrate~ reveal~ establish~ observe~ discover~ identify~ conclude~ suggest~
  indicate~ report~ found
arguing: argue~ contend~ posit~ advocate~
using: use~ utilize~ utilise~ employ~ adopt~ leverage~ exploit~ harness~
achieving: enable~ achieve~ obtain~ perform~ support~ allow~ provide~ introduce~ facilitate~ realize~
naming: called named dubbed termed coined namely
# Verbs that open no title, even in -ing.
empty_verbs: consist~ comprise~ contain~ include~ involve~ feature~ have~ achieve~ outperform~ surpass~
  attain~ yield~ require~ allow~ make~ take~ work~ operate~ rely~ serve~ aim~ seek~ begin~ start~ focus~ call~
  term~ refer~ name~ dub~ hope~ believe~ note~ observe~ find~ show~ demonstrate~ validate~ verify~ confirm~
  test~ run~ ask~ answer~ do~ get~ need~ lead~ result~ remain~ become~ go~ exhibit~ offer~ provide~ enjoy~
  maintain~ follow~ proceed~ highlight~ discuss~ illustrate~ draw~ showcase~ represent~ span~ approach~
  consider~ encompass~ emphasize~ structure~ search~ recognize~ argue~ hypothesize~ assume~ suggest~ conclude~
  see~ come~ fill~ close~ let~ act~ help~ admit~ support~ retain~ match~ stem~ hold~ raise~ imply~
  corroborate~ arrive~ obtain~
# Nouns that say little: "a pruning framework" is "pruning".
containers: framework frameworks method methods approach approaches technique techniques strategy strategies
  scheme paradigm methodology solution pipeline procedure mechanism module recipe formulation way algorithm
  system tool
artefacts: +containers model network architecture benchmark dataset corpus suite library toolkit platform
  protocol estimator optimizer metric objective agent sampler solver variant extension family class
  environment
# Nouns that mean nothing unless a modifier or an of-phrase says which.
vague: +containers problem problems task tasks setting settings issue issues challenge challenges gap gaps
  question questions limitation limitations result results work works paper study studies case cases manner
  fashion ways set sets number variety range kind type types class family form forms version notion concept
  idea aspect aspects component components step steps stage stages part parts phenomenon property properties
  insight insights performance ability capability capabilities need lack use role effect effects impact
  process field area model models baselines experiments application applications scenario scenarios practice
  years progress advances success attention interest potential goal end perspective view lens order terms
  factor factors contributions advantages benefits strengths basis extent level point direction line
  literature research alternative analysis evidence answer observation findings modules innovations conditions
  dimensions domains purposes details mechanisms features signals search
# The problem of X is X.
shells: need problems problem task question challenge issue concept notion idea use study case setting topic
  collection set number variety
# So is the literature on X.
literature: evidence literature research studies knowledge publications articles overview
# Nouns that take their topic after "of" or "on", and not after "for".
reports: analysis analyses study view theory characterization survey evaluation investigation understanding
  taxonomy review overview account comparison examination treatment interpretation explanation assessment
  audit
  perspective viewpoint lens results insights
# Adjectives that a title does better without.
praise: novel new simple effective powerful first comprehensive principled general generic promising
  innovative versatile straightforward elegant extensive rigorous thorough systematic fundamental important
  critical crucial key significant substantial strong superior state-of-the-art remarkable unique practical
  flexible natural existing recent current modern previous prior popular various many several standard
  conventional traditional high-quality dedicated pioneering detailed in-depth so-called alternative central
  major core most some forward-looking pivotal debated tempting impressive holistic challenging overlooked
  underexplored under-explored well-known classic classical emerging contemporary simple-yet-effective
  specific corresponding complementary broad wide single original advanced next-generation representative
  predominant sophisticated cutting-edge
# Adverbs that it does better without.
padding: explicitly effectively comprehensively systematically successfully significantly substantially
  seamlessly extremely carefully naturally consistently specifically fundamentally rigorously
# Words that tell one paper from another very little.
empty: +vague +artefacts +praise theoretical empirical different formal unified scalable lightweight
  affirmative practices regimes plug-and-play improvement improvements
# Words in so many titles that they need more beside them.
broad: large language llm llms deep machine learning neural networks reinforcement multimodal vision ai
  systems data training efficient generative general generalizable enhanced automated adaptive
# Here "new" and "first" are the news.
discoveries: species genus specimen specimens taxon fossil fossils material record records
modifier_ends: aware looking preserving varying free level scale time art world shot end wise like agnostic
  specific order dimensional step stage term range play form source box purpose horizon rank domain modal view
  agent task context quality fidelity turn loop wild resolution resource cost hoc centric precision bit policy
  distribution
# Names of people that also pass for ordinary words.
eponyms: lie fisher cox turing tucker baker miller turner walker
institutions: Organization Organisation Institute University Union States Kingdom Nations Association Society
  Agency Administration Service Services Survey Registry Act Basin Sea Ocean Commission Council Initiative
  Center Centre
# For each link word, the words whose sense is cut short without it.
awaiting into: decompose~ transform~ convert~ turn~ integrate~ incorporate~ inject~ translate~ distill~
  partition~ split~ compress~ embed~ factorize~ disentangle~ divide~ organize~ project~ encode~ restructure~
  reformulate~ bring~ unify~ recast~ decouple~ separate~ compile~ aggregate~ lift~ insight insights
  decomposition embedding
awaiting as: formulate~ reformulate~ cast~ recast~ treat~ frame~ reframe~ view~ model~ interpret~ reinterpret~
  represent~ regard~ formalize~ use~ pose~ identify~ redefine~ establish~ define~ conceptualize~ leverage~
  repurpose~ express~ modelling
awaiting with: replace~ combine~ integrate~ align~ equip~ augment~ couple~ pair~ unify~ endow~ compare~
  associate~ fuse~ connect~ bridge~ interleave~ reconcile~ correlate~ synergize~ complement~ blend~ compatible
  consistent comparison association
awaiting from: decouple~ separate~ distinguish~ disentangle~ prevent~ differ~ isolate~ shift~ transfer~
  benefit~
awaiting to: extend~ apply~ map~ adapt~ generalize~ reduce~ link~ relate~ connect~ transfer~ add~ assign~
  attribute~ lead~ shift~ convert~ allow~ enable~ encourage~ force~ train~ guide~ compare~ bring~ teach~
  restrict~ route~ lift~ from ability capacity extension access alternative equivalent application sensitivity
awaiting on: effect effects impact impacts influence dependence reliance depends depend relies rely
awaiting and: between both combine~ bridge~ unify~ balance~ integrate~ couple~
awaiting or: either
verbs_of_other_fields: underpin inhibit activate regulate modulate mediate stimulate attenuate suppress induce
  potentiate ameliorate exacerbate impair confer bind secrete phosphorylate catalyze catalyse elicit abolish
  prolong predate inhabit precede antagonize upregulate downregulate sensitize protect disrupt restore shorten
  worsen erode deplete enrich

# Parts of speech that the dictionary does not decide. headlines/parts_of_speech.py explains the letters.

tagged D: a an the each every any all some no both either neither
tagged Y: this these those such our my your his her another whose latter former aforementioned proposed
  resulting
tagged I: its their
tagged U: we i it they them us you he she itself themselves there ones others theirs ours something none
tagged O: of
tagged T: to
tagged P: for in on with from by at as into onto via through under over across between among amongst within
  without against beyond during after before about around along toward towards upon per using despite
  throughout versus vs vs. behind inside outside near above below like unlike regarding concerning amid atop
  alongside based_on subject_to in_the_presence_of in_the_context_of through_the_lens_of
  from_the_perspective_of
tagged C: and or & and/or
tagged B: but yet
tagged W: that which who
tagged H: how whether why when what where
tagged K: while whilst whereas because if although though since unless until than so thereby thus hence
  whereby wherein however therefore nor including namely i.e. e.g. etc. given provided called named dubbed
  termed coined denoted respectively once whenever except whom albeit according_to as_opposed_to as_well_as
  compared_to compared_with due_to in_order_to in_terms_of in_which instead_of rather_than such_as such_that
  with_respect_to at_least at_most up_to not_only
tagged A: is are was were be been being has have had having
tagged M: can cannot could may might must shall should will would do does did can't don't doesn't
tagged R: not also only even often still then further already always never very more most less least too well
  much just now here together instead rather almost quite far otherwise sometimes alone ever again up out down
  away back apart perhaps on_par at_scale no_longer on_the_fly
tagged J: many several multiple few various other same own first second third one two three four five six
  seven eight nine ten early likely daily monthly weekly elderly costly timely friendly infrared tri spatio
  meta omni bio capable able due existing promising challenging underlying corresponding emerging online
  offline near_optimal in_vitro in_vivo in_situ de_novo
tagged E: understood built drawn driven grown held known made seen shown taken written chosen found learnt
  kept hidden frozen broken brought led lost
tagged N: family assembly anomaly supply data speed need seed string retrieval removal proposal refusal
  survival arrival testbed music logic fabric arithmetic thing spring ring ceiling series

# Headlines in other languages.

# Words that show a text to be English.
english: the of and to is are we that for with this by from was were on which it be
# French, Spanish, Portuguese, Italian, German, Dutch and Russian words that cannot end a headline.
other_link_words: de du des le la les un une et ou à au aux en dans pour par sur avec sans qui que dont est
  sont ce cette entre el los las una y o del al con para por sobre durante desde hasta hacia según mediante
  como es su sus se os um uma e da dos das em na nas ao com il lo gli di della dei delle nel nella per che der
  die den dem ein eine einer eines einem einen und oder von zu zur zum mit für auf im bei aus durch über ist
  sind wird werden wir het een van voor met op и в на с для по из к о от при что который которая
# Those among them before which a headline ends best.
opens_a_phrase: pour dans avec sans qui dont afin para con que durante mediante com che per mit für durch voor
  met для при который

# Claims.

# Subjects by which the authors speak of their work.
speakers: we I paper work study article review survey note thesis report research trial meta-analysis results
  findings
# As in "a method is proposed".
passive_claims: proposed introduced presented developed described reported derived studied investigated
  examined evaluated reviewed

# Where phrases end.

# A phrase cannot end before these.
binding: between into as among than versus vs vs. about toward towards
# It ends well before these.
loose: via through by using without with under across during despite

# Scoring.

# They do not count when a headline is compared with a title.
link_words: a an and are as at be by can do does for from how in into is it its not of on or over that the
  their through to under using via what when where which while why with without

# Names.

# A name after one of these is only mentioned.
mentioning: on than over against including like as e.g. from of in to for using utilizing leveraging based
  standard

# How strongly the verb after "we" says that a sentence holds the paper's contribution.

claim 0.2: searched included enrolled recruited assigned randomly extracted collected retrospectively thank
  hope
claim 2.6: study studies studied investigate investigates investigated examine examines examined analyze
  analyzes analyse analyses analyzed analysed explore explores explored revisit revisits review reviews
  reviewed survey find found demonstrate demonstrates conduct conducted performed extend assess assessed
  compare compared aim aims summarize summarizes summarise summarises
claim 3.0: show shows showed showing prove proves proving establish establishes establishing derive derives
  provide provides providing give gives design designed devise build construct characterize characterise
  identify identifies reveal reveals uncover discover formalize formulate
claim 3.8: develop develops developed developing argue argues contend posit advocate advocates describe
  describes described report reports reported
claim 4.5: propose proposes proposed proposing introduce introduces introduced introducing present presents
  presented presenting aimed sought

# Which terms are fit to show as tags, on the map and beside related papers.

# What follows a verb more often than a noun.
determiners: a an the this these those their its our each both any all such how whether them
# What precedes a verb more often than a noun.
before_verbs: we to can cannot may must should will not which it they often also further then
# They help to compare papers, but a term made only of them is never shown.
filler: ability abstract account accuracy accurate activity addition address advance advantage age agnostic
  aim algorithm alone alternative amount analysis applicability application apply approach architecture area
  argue arise arising art article aspect assessment association assume assumption author availability
  available average aware background baseline basis behavior benchmark benefit best better billion bottleneck
  candidate capability capturing care case category challenge challenging change characteristic choice ci
  class code combination comment common comparable compare compared comparison competitive complex component
  comprehensive compute concept concern conclusion condition consider consist consistent constraint content
  context contrary contrast contribution control converge core corresponding cost costly criteria critical
  crucial cs data dataset day definition degradation degree delivery demand depend derive design detail
  development difference difficult difficulty dimension direction discussion disorder distribution domain
  dominate driven dynamic early effect effective effectiveness efficacy efficiency efficient effort element
  emerge empirical end ensure environment error essential establish estimate evaluate evaluation evidence
  example exist expensive experience experiment experimental extent fact factor fail failure far feature field
  find finding first fit focus form formulation foundation framework free full function fundamental future
  gain gap general generation github goal good great group guarantee head healthy help high higher highlight
  hypothesis idea identification identity impact implementation implication importance important improve
  improvement increase individual induce influence information input insight instance insufficient interaction
  interest intervention introduction investigation issue key kind knowledge known lack large larger late layer
  lead leading learning level leverage life light limit limitation limited literature long low lower magnitude
  main major make management manner match material mean measure mechanism method methodology metric million
  model modeling module monitoring month multiple nature necessary need new note number objective observation
  observe occur offer open operate opportunity order outcome output overall overhead overview paradigm
  parameter part participant particular patient pattern people percent perform performance perspective phase
  phenomenon pipeline point population position possible potential power practical practice prediction
  presence principle prior problem procedure process processing product progress promise promising property
  prove publication purpose quality question range rate real reason record region relationship relative
  reliable rely report reporting require requirement research researcher resource respect response result
  resulting reveal review risk robust role run sample scalability scalable scale scarcity scenario scheme
  scope score search second selection sequence set setting setup short sign signal significance simple site
  size small solution source space specific specimen split stage standard stat state step strategy strength
  strong structure struggle study success suffer sufficient suggest suite superior superiority support symptom
  system target task technique term test theoretical thousand time tool total training transition treatment
  trial turn type unclear underexplored understanding unified unit unknown update validate value variable
  variant variety vary vector verify version view way week weight wide wise work world year yield
# Words of two characters that end a phrase, as stop words do.
chinese_filler: 本文 提出 方法 研究 结果 表明 实验 进行 通过 问题 分析 使用 显示 可以 能够 发现 有效
# Embase and MEDLINE put these keywords on most records, whatever they are about.
indexing_terms: article journal_article conference_paper priority_journal human nonhuman animal male female
  adult young_adult middle_aged aged aged_80_and_over very_elderly controlled_study clinical_article
  major_clinical_study human_experiment human_tissue human_cell normal_human animal_experiment animal_tissue
  animal_cell unclassified_drug
# A phrase that ends in one of these is a topic's people or paperwork, and no topic of its own.
empty_heads: patient outpatient inpatient subject participant volunteer treatment group study result effect use
  et al
