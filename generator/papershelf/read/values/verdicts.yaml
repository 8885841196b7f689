# The words in which a source says whether a paper may be published, by what they mean.
# Case and accents do not matter, `*` stands for any ending, and the longest phrase that fits is taken.
# A word that is missing here makes the build ask. It never makes it publish.
values:
  accepted: >-
    accept, accepted, acceptance, approved, selected, successful, confirmed, camera ready, angenommen, akzeptiert,
    annahme, zusage, acceptee, accepte, retenu, retenue, aceptado, aceptada, aceptar, aprobado, aprobada, aceito,
    aceita, aceite, aprovado, aprovada, accettato, accettata, geaccepteerd, aanvaard, przyjety, przyjeta,
    zaakceptowan*, antagen, kabul, diterima, принят, принята, принято, 接收, 接受, 录用, 錄用, 錄取, 录取, 通过, 採択,
    採録, 採用, 受理, 채택, 승인
  format: >-
    oral, orals, poster, posters, spotlight, spotlights, highlight, talk, talks, findings, notable, top, keynote,
    invited, demo, demonstration, long, short, full, regular, main, lightning, plenary, award, best, outstanding,
    vortrag, affiche, orale, ponencia, 口头, 口頭, 海报, 墙报, ポスター, 구두, 포스터
  included: >-
    include, included, relevant, eligible, eingeschlossen, einschluss, inclus, incluse, incluido, incluida, incluir,
    incluso, 纳入
  # What a list's keeper says of a paper that is already public.
  listed: >-
    published, in press, forthcoming, to appear, preprint, ahead of print, complete, completed, done, final, read,
    unread, to read, toread, not read, reading, skimmed, finished, scheduled, presented, veroffentlicht, erschienen,
    gelesen, ungelesen, publie, publiee, publicado, publicada, pubblicato, 已发表, 已读, 未读, 在读
  rejected: >-
    reject, rejects, rejected, rejection, decline, declined, denied, refused, unaccepted, abgelehnt, ablehnung,
    absage, rejet, rejete, rejetee, refus, refuse, refusee, rechaz*, rejeit*, recusad*, reprovad*, rifiutat*,
    respint*, afgewezen, odrzucon*, avslag*, reddedildi, ditolak, отклон*, 拒绝, 拒絕, 拒稿, 拒, 退稿, 不採択, 不採録,
    却下, 거절, 탈락, 불채택
  withdrawn: >-
    withdraw, withdrawn, withdrew, cancelled, canceled, deleted, zuruckgezogen, storniert, abgesagt, retire, retiree,
    annule, annulee, retirad*, cancelad*, ritirat*, ingetrokken, wycofan*, отозван*, 撤稿, 撤回, 取り下げ, 取下げ,
    辞退, 철회
  excluded: >-
    exclude, excluded, irrelevant, ineligible, ausgeschlossen, ausschluss, exclu, exclue, exclus, excluid*, excluir,
    esclus*, 排除, 除外
  duplicate: duplicate, duplicates, duplikat, doublon, duplicad*, 重复
  submitted: submitted, eingereicht, soumis, soumise, enviado, submetido, 已提交
  undecided: >-
    pending, undecided, no decision, not decided, under review, in review, awaiting, waitlist*, wait list*, waiting,
    on hold, maybe, borderline, revision*, revise, resubmit, tbd, tbc, not sure, unsure, in preparation, in prep, ausstehend, warteliste,
    en attente, pendiente, pendente, 待定, 审稿中, 保留
  private: >-
    private, confidential, embargo*, hidden, secret, internal, restricted, draft, privat, vertraulich, prive, privee,
    confidentiel*, privad*, confidencial, riservat*, 保密, 非公開, 비공개
  public: public, visible, everyone, offentlich, publico, publica, pubblico, 公开, 公開, 공개
  "yes": >-
    yes, true, ok, okay, sure, of course, no problem, no objection, agree, agreed, consent, granted, ja, einverstanden,
    stimme zu, oui, d accord, j accepte, si, sim, acepto, de acuerdo, autorizo, concordo, acconsento, akkoord, tak,
    ano, kylla, igen, evet, ya, да, так, ναι, نعم, כן, 是, 同意, 愿意, はい, 可, 예, 네, 동의
  "no": >-
    no, not, false, never, don t, dont, disagree, nein, nicht, non, pas, nao, nee, niet, nie, nej, nei, ne, ei, nem,
    hayır, tidak, нет, не, ні, όχι, لا, לא, 否, 不, 未, いいえ, しない, しません, 아니오, 아니요
  filler: >-
    i, we, do, ich, as, for, a, an, the, and, or, with, to, in, it, my, please, thanks, thank you, paper, papers,
    abstract, abstracts, extended, submission, submissions, presentation, track, conference, workshop, journal,
    session, contributed, research, industry, virtual, online, desk, publish, publication, be, being, bitte, gerne, als, en, comme, merci,
    communication, como, come, por favor, gracias, 已, 的, 报告, 発表, します, する, 합니다
# The words of a column's name, or of a form's question.
names:
  leave: >-
    may, can, consent*, agree*, permission, allow*, permit*, authoris*, authoriz*, ok, okay, happy, willing, darf,
    durfen, einverstanden, einwillig*, zustimm*, stimme*, autoris*, acceptez, accepte, pouvons, peut, autoriz*, acept*,
    aceit*, podemos, concord*, acconsent*, possiamo, toestemming, mogen, zgod*, соглас*, 同意, 允许, 許可, 可否, 동의
  publishing: >-
    publish, publishing, publication, public, publicly, website, web, booklet, book of abstracts, abstract book,
    visible, show, display*, veroffentlich*, offentlich, webseite, tagungsband, abstractband, publier, publions,
    publie, diffus*, publicar, publiqu*, publicacion, publicacao, divulg*, pubblic*, publiceren, publicatie,
    publikac*, публикац*, опублик*, 公开, 公開, 发布, 掲載, 공개, 게재
  # Such a word may be about the site, or only a fact about the paper.
  appearing: >-
    published, online, en ligne, en linea, internet, share, shared, appear, proceedings, catalog*, listed, clearance, cleared
  # Such a word may mean private, or only describe the work.
  guarded: sensitive, classified, restricted, internal, proprietary, patent pending, patentable
  private: >-
    private, confidential*, embargo*, secret, hide, hidden, withh*, opt out, nda, non disclosure, nondisclosure, vertraulich*, sperrvermerk, geheim*,
    confidentiel*, prive, confidencial*, privado, riservat*, vertrouwelijk, конфиденциальн*, 保密, 非公開, 비공개
  negation: >-
    not, no, don t, never, object*, without, remove*, exclude*, omit*, unless, off, out, nicht, kein*, widerspr*, pas,
    oppos*, nao, non, niet, nie, не, 不, しない
  paper: >-
    abstract*, submission, contribution, paper, title, work, beitrag*, resume, resumen, resumo, 摘要, 要旨, 抄録, 초록
  # A column of such a name may decide, if it holds codes or answers.
  deciding: >-
    decision*, verdict, final status, select, selected, selection, approv*, accept, accepted, acceptance, reject*,
    include, included, inclusion, screening, relevant, eligible, entscheidung
  result: result, outcome, status, ergebnis, resultat, resultado, 结果, 結果, 결과
  # What else may be shown online. Leave to show it is no consent for the paper.
  other_thing: >-
    email, e mail, mail*, address, contact*, newsletter, slides, record*, video*, photo*, journal, special issue,
    code, data, dataset*, comment*, note, notes, remark*, attend*, in person, teilnahme, teilnehm*, notif*, sent
  # A question about one of these is harmless, unless it also speaks of publishing.
  other_matter: >-
    student*, phd, career, member*, diet*, food, vegetarian, lunch, dinner, allerg*, travel*, visa, accommodation,
    accessib*, childcare, shirt, prize*, award*, competition, volunteer*, chair*, reviewer*, format, type, track,
    topic*, theme*, category, session, day, days, equipment, funding, gender, pronouns, country, department,
    institution, affiliation, questions, hear about, first time, language, registr*, payment, study, trial, studier*,
    essen, etudiant*, repas, estudiante, estudante, studente, 学生
  person: you, your, i, my, we, our, sie, ihr*, ich, vous, votre, je, j, usted, su, voce, seu, 您, 你
  filler: >-
    is, this, it, be, on, in, the, to, for, of, a, keep, kept, make, made, mark*, as, under, should, site, flag, y, n,
    until
