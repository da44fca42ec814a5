// How the record changes games, and keeps those that it displaces.
#include "play/path.h"
#include "play/record.h"
#include "play/wording.h"
#include "store/work.h"

namespace kavics {

namespace {

void keep_rule_and_start(Link& link, Keys keys) {
  for (const Keys some : {keys, Keys(kRecordKeys), Keys(kOptionKeys)}) {
    for (const Key::Role role : {Key::Role::setting, Key::Role::progress, Key::Role::personal})
      erase_role(link, some, role);
  }
}

}  // namespace

std::string Record::identity(Link link, Keys keys) {
  const std::string seed = Fields(link).exact(kSeed.name);
  keep_rule_and_start(link, keys);
  for (const Key* key : keys) {
    if (key->is_drawn_in_play) link.erase(key->name);
  }
  return concat({link.text(), seed});
}

Link Record::latest(const Link& link, Keys keys, Storage& storage) {
  const Result<Link> saved = Link::parse(Saves(storage, link).current());
  const bool is_own = !link.find(kReplay.name);
  return saved && is_own && identity(*saved, keys) == identity(link, keys) ? *saved : link;
}

// Another tab may have gone on with a task since this link was written.
bool Record::is_kept(const Link& link) const {
  if (saves_.holds(link.text())) return true;
  const Result<Link> saved = Link::parse(saves_.current());
  if (!view_.is_task() || !saved || saved->find(kBorrowed.name)) return false;
  const Attempt here{.text = kMoves.read_text(Fields(link))};
  return identity(*saved, keys_) == identity(link, keys_) && !link.find(kReplay.name) &&
         Attempt{.text = kMoves.read_text(Fields(*saved))}.covers(here);
}

// A level's numbers follow from its seed, and any other task's stand in its link.
Award Record::revelation(const Round& of) const {
  const Link task = view_.sort == View::Sort::level ? position(of) : start_of(of);
  return {concat({"revealed/", place_.game}), digest_of(identity(task, keys_))};
}

bool Record::was_revealed(const Round& of) const {
  return view_.is_task() && has_earned(storage_, revelation(of));
}

Record::State Record::read(const std::string& link) const {
  const Result<Link> parsed = Link::parse(link);
  if (!parsed || parsed->game != place_.game) return {};
  Fields fields(*parsed);
  State state = read(fields, kSeed.read<uint32_t>(fields));
  return fields.problem() ? State() : std::move(state);
}

// A link that this release cannot open is kept too.
bool Record::put_aside(const std::string& text) {
  if (text.empty()) return false;
  const State state = read(text);
  const bool is_over = state.round && state.round->outcome().is_over;
  const bool is_task = state.origin == Origin::embedded;
  if (state.round && !state.round->has_work() && state.ahead.empty() && !is_task) return false;
  saves_.put_aside(text, is_over);
  return state.round && !is_over;
}

void Record::save(const std::string& text) {
  // Some other game is saved: this one came by a link, or another tab has played.
  if (const std::string stored = saves_.current(); stored != now_.saved && stored != text) {
    saves_.forget(now_.saved);
    if (put_aside(stored) && now_.saved.empty()) now_.displaced = stored;
  }
  set_current(text);
}

void Record::set_current(const std::string& text) {
  saves_.set_current(text);
  now_.saved = text;
  if (was_set_) storage_.write(concat({place_.game, "/set"}), identity(position(round()), keys_));
  note_under_way(storage_, place_, round().outcome().is_over);
}

void Record::replace(State next) {
  const std::string stored = saves_.current();
  saves_.forget(next.saved);
  saves_.forget(now_.saved);
  if (stored != now_.saved && stored != next.saved && put_aside(stored)) next.displaced = stored;
  if (origin() != Origin::replayed && put_aside(link())) next.displaced = link();

  next.turns_played = 1;
  enter(std::move(next));
  set_current(now_.kept);
}

Link Record::start_of(const Round& of) const {
  Link start = position(of);
  keep_rule_and_start(start, keys_);
  if (of.makes_own_start()) erase_role(start, keys_, Key::Role::start);
  return start;
}

void Record::begin(std::unique_ptr<Round> next) {
  // What was learnt about a start is still known when it is played again.
  const bool is_again = start_of(*next).text() == start_of(round()).text();
  Help known = is_again && origin() != Origin::replayed ? help() : Help();
  known.is_revealed = was_revealed(*next);
  replace({std::move(next), Origin::own, known});
  // A task gives way only to its twin, or once it is solved.
  if (view_.is_task()) now_.displaced.clear();
}

void Record::bring_back(const std::string& link) {
  State state = read(link);
  if (!state.round) return;
  replace(std::move(state));
  now_.displaced.clear();
}

std::string Record::way_back() const {
  const bool is_resumed = !view_.is_task() && link() == saves_.current() && !is_embedded_;
  return is_resumed ? "" : link();
}

std::vector<Record::Earlier> Record::earlier(const Catalogue& strings) const {
  std::vector<Earlier> all;
  // Behind a game that is only on show lies the one that is saved.
  std::vector<std::string> links = saves_.earlier();
  const std::string behind = now_.saved.empty() && !view_.is_task() ? saves_.current() : "";
  if (!behind.empty()) links.insert(links.begin(), behind);
  for (const std::string& text : links) {
    const State state = read(text);
    if (!state.round || text == now_.saved || (text == behind && !state.round->has_work())) continue;
    all.push_back({text, start_in_words(strings, position(*state.round), keys_),
                   count_of(state.round->moves()), state.round->outcome().is_over});
  }
  return all;
}

}  // namespace kavics
