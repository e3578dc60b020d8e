-- Pages are stored once by content, and `entries` says which of them each snapshot holds.
create schema history;

-- A copy with no passages and no redirect records that the page is empty, so that it is not parsed again.
create table history.copies (
    copy bigint, key varchar, digest varchar, lang varchar, name varchar, title varchar, revision varchar,
    source varchar, redirect_to varchar, is_numbered boolean, passage_count integer
);
create table history.passages (copy bigint, position integer, section varchar, text varchar);
create table history.entries (entry bigint, copy bigint, added_in integer, removed_in integer);
create table snapshots (number integer, snapshot varchar, created_at timestamptz, page_count bigint, passage_count bigint);

create view history.current as
select entry, copies.* from history.entries join history.copies using (copy) where removed_in is null;

create view pages as
select title, lang, revision, source, name, passage_count from history.current where redirect_to is null;

create view passages as
select title, lang, position, text, section, revision, source
from history.current join history.passages using (copy);

create view redirects as
select title, lang, redirect_to, source from history.current where redirect_to is not null;

comment on view pages is 'One row per page that the corpus holds now.';
comment on column pages.title is 'The page''s title.';
comment on column pages.lang is 'The page''s language code.';
comment on column pages.revision is 'The revision that its source gives, such as Wikipedia''s id, or else a hash of its content.';
comment on column pages.source is 'Name of the file or site that the page came from.';
comment on column pages.name is 'What a later page must share with it to replace it: a wiki page''s title, a document''s path, or a row''s title and id.';
comment on column pages.passage_count is 'Passages in the page.';
comment on view passages is 'One row per sentence or table row of those pages.';
comment on column passages.title is 'The page''s title.';
comment on column passages.lang is 'The page''s language code.';
comment on column passages.position is 'The passage''s number in its page.';
comment on column passages.text is 'The passage, as ordinary text.';
comment on column passages.section is 'The headings above the passage, joined by >. Empty before the first.';
comment on column passages.revision is 'As in pages.';
comment on column passages.source is 'As in pages.';
comment on view redirects is 'One row per other title of a page.';
comment on column redirects.title is 'The other title.';
comment on column redirects.lang is 'Its language code.';
comment on column redirects.redirect_to is 'The title of the page that it stands for.';
comment on column redirects.source is 'As in pages.';
comment on table snapshots is 'One row per state of the corpus that a run can be repeated on.';
comment on column snapshots.number is 'Its place in order, from 1.';
comment on column snapshots.snapshot is 'Its id: a hash of its pages, with its number added if the same pages were held before.';
comment on column snapshots.created_at is 'When the load or removal that made it ended.';
comment on column snapshots.page_count is 'Pages that it holds.';
comment on column snapshots.passage_count is 'Passages that it holds.';
