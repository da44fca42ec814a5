// The record as it follows one game. record_saves.cpp has how it changes games and saves them.
#include "play/record.h"

#include "core/date.h"
#include "core/moves.h"

namespace kavics {
namespace {

// Left free for the options, the counts and the computer's reply.
constexpr int kLinkRoom = kLongestLink - 200;

std::string player_json(const Outcome& outcome, std::optional<int> player) {
  if (!player) return "null";
  return outcome.is_numbered ? concat({*player}) : Json::quoted(kSideWords[*player]);
}

Link place_of(const Start& start) {
  Link place{std::string(start.game.id), std::string(start.view.name)};
  if (start.view.sort == View::Sort::level) place.set(kLevel.name, kLevel.read(start.fields));
  if (const std::optional<int> day = day_of(kDate.read_text(start.fields));
      day && start.view.sort == View::Sort::task)
    place.set(kDate.name, date_of(*day));
  return place;
}

Problem play_all(Round& game, std::string_view moves) {
  return read_moves(moves, [&game](std::string_view move) { return game.take(move); });
}

}  // namespace

Record::Record(const Start& start, Opener open)
    : place_(place_of(start)),
      view_(start.view),
      situation_{&start.storage, nullptr, start.hints, start.frame == Frame::whole, false, start.is_embedded},
      open_(std::move(open)),
      storage_(start.storage),
      saves_(start.storage, place_),
      is_embedded_(start.is_embedded) {
  State state = read(start.fields, start.seed);
  if (!state.round) return;
  // A tile or a tab starts a game of the pupil's own.
  if (kFresh.is_in(start.fields) && state.origin == Origin::shared) state.origin = Origin::own;
  enter(std::move(state));
  const bool is_named = view_.sort != View::Sort::level && !start.fields.link().fields.empty();
  was_set_ = is_embedded_ || (origin() == Origin::own ? storage_.read(concat({place_.game, "/set"})) ==
                                                            identity(position(round()), keys_)
                                                      : is_named);
}

Record::State Record::read(Fields& fields, uint32_t seed) const {
  Link bare = fields.link();
  for (const Key* option : kOptionKeys) bare.erase(option->name);
  const Opening opening{fields, seed, is_kept(bare)};

  State state{open_(opening)};
  state.help = {kHinted.read(fields), kUndone.read(fields), kRevealed.read<bool>(fields)};
  if (!fields.problem() && !state.round->outcome().is_over && was_revealed(*state.round))
    state.help.is_revealed = true;
  // Before any work, every hint was for this position.
  if (!fields.problem()) state.steps_read = state.round->has_work() ? kRead.read(fields) : state.help.hints;
  state.origin = kReplay.read<bool>(fields) ? Origin::replayed
                 : opening.is_kept          ? Origin::own
                 : is_embedded_             ? Origin::embedded
                                            : Origin::shared;
  if (opening.is_kept) state.saved = bare.text();
  if (!fields.problem()) state.given = state.round->moves();
  if (kGiven.is_in(fields) || state.origin == Origin::own || state.origin == Origin::replayed)
    state.given.resize(std::min(kGiven.read(fields), count_of(state.given)));
  const std::string ahead = kAhead.read_text(fields);
  for (const std::string_view moves : split(ahead, '_')) state.ahead.emplace_back(moves);
  check_ahead(state, opening);
  return state;
}

void Record::check_ahead(const State& state, const Opening& opening) const {
  if (state.ahead.empty() || opening.fields.problem()) return;
  const std::unique_ptr<Round> copy = open_(opening);
  for (int i = count_of(state.ahead); i-- > 0;) {
    if (const Problem problem = play_all(*copy, state.ahead[i])) return opening.fields.refuse(*problem);
  }
}

void Record::enter(State state) {
  now_ = std::move(state);
  round().situation = situation_;
  round().situation.help = &now_.help;
  round().situation.is_replay = origin() == Origin::replayed;
  now_.kept = link();
  now_.told = round().moves();
  note_ending();
}

Link Record::position(const Round& of) const {
  Link saved = place_;
  of.save(saved);
  return saved;
}

void Record::write(Link& link) const {
  round().save(link);
  kHinted.write(link, now_.help.hints);
  if (round().has_work()) kRead.write(link, now_.steps_read);
  kUndone.write(link, now_.help.undos);
  kRevealed.write(link, now_.help.is_revealed);
  // Until the pupil has moved, the link says so by itself.
  const bool has_moved = given() < count_of(round().moves());
  if (has_moved || origin() == Origin::own || origin() == Origin::replayed) kGiven.write(link, given());
  // An embed has no save by which to know its own moves after a reload, so it writes even a 0.
  if (has_moved && is_embedded_ && origin() != Origin::replayed) link.set(kGiven.name, given());
  kReplay.write(link, origin() == Origin::replayed);
  // The game itself comes first: in a link that cannot hold this too, it lasts until a reload.
  write_if_room(link, kAhead, join(now_.ahead, "_"));
}

int Record::given() const {
  if (now_.given.empty()) return 0;
  const Round::Moves moves = round().moves();
  const auto same = std::mismatch(moves.begin(), moves.end(), now_.given.begin(), now_.given.end()).first;
  return std::min(static_cast<int>(same - moves.begin()), kMostCounted);
}

std::string Record::link() const {
  Link whole = place_;
  write(whole);
  return whole.text();
}

void Record::report(Report& report) const {
  const Outcome outcome = round().outcome();
  report.moves = round().moves();
  report.over = outcome.is_over;
  report.winner = player_json(outcome, outcome.winner);
  report.you = player_json(outcome, outcome.you);
  round().report(report.extras);
}

Problem Record::bar_to(std::string_view move) const {
  if (round().outcome().is_over) return std::nullopt;
  if (round().pause() > 0 && !round().is_race())
    return Phrase("move.not_your_turn", {{"move", excerpt(move)}});
  if (count_of(position(round()).text()) > kLinkRoom) return Phrase("move.too_many");
  return std::nullopt;
}

Problem Record::play(std::string_view move) {
  if (Problem problem = bar_to(move)) return problem;
  if (Problem problem = round().take(move)) return problem;
  follow({.has_moved = true});
  return std::nullopt;
}

Upshot Record::act(const Action& action) {
  if (const Problem problem = action.kind == Action::Kind::move ? bar_to(action.text) : std::nullopt) {
    round().refuse(*problem);
    return {};
  }
  Upshot upshot = round().act(action);
  follow(upshot);
  return upshot;
}

void Record::take_hint() {
  Upshot upshot = round().take_hint();
  upshot.is_help = upshot.is_help && round().hint_step() > now_.steps_read;
  now_.steps_read = std::max(now_.steps_read, round().hint_step());
  follow(upshot);
}

void Record::follow(const Upshot& upshot) {
  if (upshot.is_help) now_.help.hints = std::min(now_.help.hints + 1, kMostCounted);
  if (upshot.reveals) reveal();
  if (upshot.undos > 0) undo(upshot.undos);
  if (upshot.has_moved || upshot.has_changed) {
    now_.ahead.clear();
    adopt();
  }
  if (!upshot.has_moved) return;
  now_.steps_read = 0;
  // Another tab may have shown the answer meanwhile.
  if (was_revealed(round())) now_.help.is_revealed = true;
  if (!round().outcome().is_over) earn();
  follow_move();
}

void Record::adopt() {
  now_.origin = Origin::own;
  // The offer to bring a game back outlasts the move that displaced it, and no more.
  if (++now_.turns_played > 1) now_.displaced.clear();
}

void Record::tick(double now) {
  if (round().tick(now)) follow_move();
}

void Record::settle() {
  round().settle();
  follow_move();
}

bool Record::note_ending() {
  const Outcome outcome = round().outcome();
  if (!outcome.is_over) return false;
  Link ending = position(round());
  erase_role(ending, keys_, Key::Role::personal);
  erase_role(ending, keys_, Key::Role::setting);
  const std::string text = concat({ending.text(), outcome.you.value_or(-1)});
  if (std::find(now_.endings.begin(), now_.endings.end(), text) != now_.endings.end()) return false;
  now_.endings.push_back(text);
  return true;
}

void Record::follow_move() {
  if (!note_ending()) return;
  now_.has_new_ending = true;
  if (origin() == Origin::own) earn();
}

void Record::earn() {
  if (now_.help.is_revealed) return;
  for (const Award& award : round().earn(storage_)) storage_.write(award.key, award.value);
}

void Record::undo(int turns) {
  Round::Moves moves;
  for (; turns > 0 && round().can_undo(); --turns) {
    const Round::Moves turn = round().undo();
    moves.insert(moves.begin(), turn.begin(), turn.end());
  }
  // As a link is read, so that a reload changes nothing.
  now_.ahead.push_back(lower_case(write_moves(moves)));
  now_.steps_read = 0;
  now_.help.undos = std::min(now_.help.undos + 1, kMostCounted);
}

void Record::redo() {
  play_all(round(), now_.ahead.back());
  now_.ahead.pop_back();
  now_.steps_read = 0;
  now_.help.undos = std::max(now_.help.undos - 1, 0);
  // An ending that is reached this way has been reached before, if only before a reload.
  note_ending();
}

void Record::reveal() {
  now_.help.is_revealed = true;
  if (origin() == Origin::replayed) return;
  adopt();
  const Award entry = revelation(round());
  storage_.write(entry.key, entry.value);
}

void Record::keep(Host& host) {
  const bool tells = !std::exchange(is_opening_, false);
  const std::string text = link();
  if (text == now_.kept) return;
  now_.kept = text;
  if (origin() == Origin::own) save(text);

  const Round::Moves before = std::exchange(now_.told, round().moves());
  const bool has_ended = std::exchange(now_.has_new_ending, false);
  if (!tells) return;
  if (before.size() <= now_.told.size() && std::equal(before.begin(), before.end(), now_.told.begin())) {
    for (size_t i = before.size(); i < now_.told.size(); ++i)
      host.request("move", Json().text("move", now_.told[i]));
  }
  if (has_ended) host.request("finished", {});
}

}  // namespace kavics
