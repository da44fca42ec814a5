// How the record changes games, and keeps those that it displaces.
#include "play/record.h"
#include "play/wording.h"

namespace kavics {
namespace {

// What makes two links the same game, however far it has been played.
std::string identity(Link link, Keys keys) {
  const std::string seed = Fields(link).exact(kSeed.name);
  for (const Keys some : {keys, Keys(kRecordKeys), Keys(kOptionKeys)}) {
    for (const Key::Role role : {Key::Role::setting, Key::Role::progress, Key::Role::personal})
      erase_role(link, some, role);
  }
  return concat({link.text(), seed});
}

}  // namespace

Link Record::latest(const Link& link, Keys keys, Storage& storage) {
  const Result<Link> saved = Link::parse(Saves(storage, link.game).current());
  const bool is_own = !link.find(kReplay.name) && !link.find(kBack.name);
  return saved && is_own && identity(*saved, keys) == identity(link, keys) ? *saved : link;
}

Record::State Record::read(const std::string& link) const {
  const Result<Link> parsed = Link::parse(link);
  if (!parsed || parsed->game != game_id_) return {};
  Fields fields(*parsed);
  State state = read(fields, kSeed.read<uint32_t>(fields));
  return fields.problem() ? State() : std::move(state);
}

// A link that this release cannot open is kept too.
bool Record::put_aside(const std::string& text) {
  if (text.empty()) return false;
  const State state = read(text);
  const bool is_over = state.game && state.game->outcome().is_over;
  const bool is_task = state.origin == Origin::embedded;
  if (state.game && !state.game->has_work() && state.ahead.empty() && !is_task) return false;
  saves_.put_aside(text, is_over);
  return state.game && !is_over;
}

void Record::save(const std::string& text) {
  // Some other game is saved: this one came by a link, or another tab has played.
  if (const std::string stored = saves_.current(); stored != now_.saved && stored != text) {
    saves_.forget(now_.saved);
    if (put_aside(stored) && now_.saved.empty()) now_.displaced = stored;
  }
  saves_.set_current(text);
  now_.saved = text;
}

void Record::replace(State next) {
  const std::string stored = saves_.current();
  saves_.forget(next.saved);
  saves_.forget(now_.saved);
  if (stored != now_.saved && stored != next.saved && put_aside(stored)) next.displaced = stored;
  if (origin() != Origin::replayed && put_aside(link())) next.displaced = link();

  next.turns_played = 1;
  enter(std::move(next));
  now_.saved = now_.kept;
  saves_.set_current(now_.saved);
}

Link Record::start_of(const Playable& of) const {
  Link start = position(of);
  start.erase(kSeed.name);
  if (of.makes_own_start()) erase_role(start, keys_, Key::Role::start);
  return start;
}

void Record::begin(std::unique_ptr<Playable> next) {
  // What was learnt about a start is still known when it is played again.
  const bool is_again = identity(start_of(*next), keys_) == identity(start_of(game()), keys_);
  replace({std::move(next), Origin::own, is_again && origin() != Origin::replayed ? help() : Help()});
}

void Record::bring_back(const std::string& link) {
  State state = read(link);
  if (!state.game) return;
  replace(std::move(state));
  now_.displaced.clear();
}

void Record::begin_trial(Link trial) {
  const std::string real = link();
  // The guess was work, so the real game is saved before the trial takes the screen.
  if (origin() == Origin::own) save(real);
  State state = read(trial.text());
  state.origin = Origin::trial;
  state.back = real;
  enter(std::move(state));
}

void Record::end_trial() {
  if (State real = read(now_.back); real.game) enter(std::move(real));
}

std::string Record::way_back() const {
  if (origin() == Origin::trial) return now_.back;
  return link() == saves_.current() && !is_embedded_ ? "" : link();
}

std::vector<Record::Earlier> Record::earlier(const Ui& ui) const {
  std::vector<Earlier> all;
  for (const std::string& text : saves_.earlier()) {
    const State state = read(text);
    if (!state.game || text == now_.saved) continue;
    all.push_back({text, start_in_words(ui, position(*state.game), keys_), count_of(state.game->moves()),
                   state.game->outcome().is_over});
  }
  return all;
}

}  // namespace kavics
