# What sources call each part of a record. The columns of fields and of people are declared in fields/.
# Names are compared without case, spaces and punctuation, and the earlier one is preferred.
# `ris:TI` holds in one dialect only. `?name` is a last resort: it may mean something else, so it is read
# only where the record has no other column for the same thing.
title: title paper_title article_title document_title item_title submission_title primary_title
  title_of_paper full_title titel titre título titolo 标题 题名 论文标题 题目 タイトル 제목 название title_primary title_题名
  篇名 ris:TI ris:T1 ris:CT medline:TI wos:TI refer:T ?name ?display_name ?paper_name ?original_title ?paper
  ?ris:ST ?ris:BT ?medline:TT ?medline:BTI
abstract: abstract abstract_note abstract_text paper_abstract article_abstract abstracts zusammenfassung
  résumé resumen resumo 摘要 summary_摘要 抄録 초록 аннотация abstract_inverted_index ris:AB ris:N2 medline:AB
  medline:OAB wos:AB refer:X ?summary ?description ?original_abstract ?text ?body ?excerpt
citation: citation recommended_citation
coauthors: co_authors co_author
date: date issued publication_date published date_published date_of_publication published_date pub_date
  published_print published_online published_at cover_date first_publication_date datum fecha 日期
  pubtime_发表时间 发表时间 pdate ris:DA ris:Y1 wos:PD refer:8 session_date ?cdate ?online_date ?wos:EA
  ?early_access_date
first_page: first_page start_page page_start beginning_page biblio.first_page ris:SP wos:BP
last_page: last_page end_page page_end ending_page other_pages biblio.last_page ris:EP wos:EP
article_number: article_number art_no art_number bib:articleno ris:C7 wos:AR
status: status paper_status submission_status acceptance_status acceptance outcome presentation_type
  sheet_status proposal_state review_status abstract_status statut estado_del_envío stato 状态 稿件状态 статус
accepted: accepted is_accepted accept accept/reject pc_decision committee_decision chair_decision
  decision_status entscheidung angenommen décision decisión decisão decisione beslissing decyzja решение 决定
  录用结果 评审结果 审稿结果 是否录用 採否 判定 심사결과
rejected: rejected is_rejected reject desk_rejected abgelehnt
withdrawn: withdrawn is_withdrawn withdraw cancelled canceled zurückgezogen
included: included include inclusion is_included include/exclude inclusion_decision inclusion_status
  include_in_review screening_decision screening_status screening_result full_text_decision final_included
  label_included asreview_label rayyan_inclusion einschluss eingeschlossen inclus incluido incluído 纳入 是否纳入
excluded: excluded exclude is_excluded ausgeschlossen exclu excluido
exclusion_reason: exclusion_reason reason_for_exclusion reasons_for_exclusion ausschlussgrund
venue_id: venueid ?invitation ?invitations ?sourceurl
keywords: keywords keyword author_keywords key_words tags tag manual_tags mendeley_tags topic primary_area
  primary_subject_area secondary_subject_areas schlagwörter mots_clés palabras_clave 关键词 keyword_关键词 关键字
  キーワード ris:KW medline:OT wos:DE refer:K
subjects: topics subject_areas subject_terms subjects subject categories category automatic_tags
  emtree_medical_index_terms_(major_focus) index_keywords ieee_terms keywords_plus mesh_terms
  fields_of_study medline:MH wos:ID
accession: number ris:AN
other_id: ris:L3 ris:M3
url: url paper_url paper_link paperurl link site html virtualsite_url external_url ee
  primary_location.landing_page_url full_text_link article_url abstract_url urls links 链接 url_网址 buttons
  document_url url_preprint ris:UR ris:L2 ris:LK refer:U ?bib:howpublished
pdf: pdf pdf_url pdf_link url_pdf paper_pdf paper_pdf_url open_access_pdf best_oa_location.pdf_url
attachment: ris:L1
code: code code_url code_link url_code software github github_url repo repository source_code
project: project project_page project_url url_project website project_website
data: dataset dataset_url data_url url_dataset
video: video video_url video_link url_video youtube recording
slides: slides slides_url slides_link url_slides
poster: poster poster_url url_poster
talk: talk talk_url url_talk
blog: blog blog_url blog_post url_blog
supplement: supplement supp supplementary supplementary_material supplement_url url_supplement
file: bib:file
references: references cited_references referenced_works reference_list wos:CR
openalex: openalex openalex_id ids.openalex
author_notes: author_notes
headings: headings
slots: slots
start: start start_time starts starts_at start_datetime session_start begin ?time ?time_slot ?when
start_day: start_date
end: end end_time ends ends_at end_datetime session_end finish
room: room room_name hall session_room ?location
position: poster_position poster_number poster_no poster_board board board_number ?position
visible: visible publish visibility is_visible is_public
private: private is_private confidential embargoed do_not_publish hidden hidden_row draft
consent: consent_to_publish consent publication_consent einwilligung consentement consentimiento consentimento
key: citation_key cite_key bibtex_key key id uid paper_id submission_id pid lens_id eid ris:ID wos:UT
  refer:F
title_derived: title_derived
