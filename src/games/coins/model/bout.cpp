#include "games/coins/model/bout.h"

namespace kavics::coins {
namespace {

// The seed's streams. Links rely on these.
constexpr uint32_t kStartStream = 0;
constexpr uint32_t kTurnStreams = 0x10000;
constexpr uint32_t kMaskStreams = 0x20000;
constexpr uint32_t kLuckStream = 0x30000;
constexpr int kLetters = 26;

Plan computer_plan(const Knowledge& knowledge, uint32_t seed) {
  if (const auto sure = knowledge.sure_plan(knowledge.at_start())) return *sure;
  Random random(seed, kLuckStream);
  Plan hopeful(kComputerPatience);
  for (Coins& flip : hopeful) flip = random.between(1, knowledge.table().all() - 1);
  return hopeful;
}

}  // namespace

Table read_table(Fields& fields, int most_coins) {
  return {kCount.within(kFewestCoins, most_coins).read(fields), kGoal.read<Goal>(fields)};
}

void save_table(const Table& table, Link& link) {
  kCount.write(link, table.n);
  kGoal.write(link, table.goal);
}

Bout::Bout(Table table, Seating seating, uint32_t seed)
    : knowledge_(table), seating_(seating), seed_(seed), beliefs_{knowledge_.at_start()} {
  Random random(seed, kStartStream);
  if (has_secrets()) {
    while (table.is_won(story_.start)) story_.start = random.below(table.all() + 1);
    return;
  }
  // A person who turns gets a start from which the game can go the whole way.
  computer_plan_ = computer_plan(knowledge_, seed);
  story_.start = knowledge_.longest_game(computer_plan_, random).start;
}

bool Bout::has_real_coins() const { return !has_secrets() || seating_.opponent != Opponent::perfect; }

Prospect Bout::prospect() const {
  if (knowledge_.graph().best_flip(0)) return Prospect::sure;
  if (!has_real_coins()) return Prospect::hopeless;
  return has_secrets() && seating_.opponent == Opponent::easy ? Prospect::steady : Prospect::luck;
}

std::optional<Side> Bout::winner() const {
  if (has_real_coins() ? table().is_won(story_.end(table())) : belief() == 0) return Side::first;
  const int flips_made = count_of(beliefs_) - 1;
  if (gave_up_ || flips_made >= (has_secrets() ? kMostFlips : count_of(computer_plan_))) return Side::second;
  return std::nullopt;
}

Story Bout::story() const {
  if (has_real_coins()) return story_;
  Random random(seed_, kStartStream);
  return knowledge_.longest_game(flips(), random);
}

std::vector<std::string> Bout::public_moves() const {
  std::vector<std::string> texts;
  for (int i = 0; i < ply(); ++i) {
    if (Story::is_flip(i)) {
      texts.push_back(table().write(story_.moves[i]));
    } else if (!has_secrets()) {
      texts.push_back(concat({"t", story_.moves[i]}));
    }
  }
  return texts;
}

Coins Bout::coming_flip() const {
  const size_t next = beliefs_.size() - 1;
  return next < computer_plan_.size() ? computer_plan_[next] : 0;
}

void Bout::push(int move) {
  if (mover() == Side::first) beliefs_.push_back(knowledge_.after(belief(), move));
  story_.moves.push_back(move);
}

Problem Bout::play(std::string_view move) {
  if (winner()) return Phrase("move.after_end", {{"move", excerpt(move)}});
  if (move == kEndWords[0] && has_secrets()) {
    gave_up_ = true;
    return std::nullopt;
  }
  const bool is_masked = mover() == Side::second && move.size() == 2 && move[0] == 's';
  if (const auto turn = is_masked ? unmasked(ply(), move[1]) : std::nullopt) {
    push(*turn);
    return std::nullopt;
  }
  const Result<int> read = mover() == Side::first ? table().read_flip(move) : table().read_turn(move);
  if (!read) return read.problem();
  // The rest of its plan would no longer be sure.
  if (mover() == Side::first && !has_secrets() && *read != coming_flip()) {
    computer_plan_ = flips();
    computer_plan_.push_back(*read);
    const auto rest = knowledge_.sure_plan(knowledge_.after(belief(), *read));
    for (const Coins flip : rest ? *rest : coins::computer_plan(knowledge_, seed_))
      computer_plan_.push_back(flip);
  }
  push(*read);
  return std::nullopt;
}

// The easy turner always turns one step, which a sharp player can use.
void Bout::reply() {
  if (mover() == Side::first) {
    push(coming_flip());
  } else {
    push(seating_.opponent == Opponent::easy ? 1 : Random(seed_, kTurnStreams + ply()).below(table().n));
  }
}

bool Bout::can_take_back() const {
  if (has_secrets() && are_coins_shown()) return false;
  return gave_up_ || seating_.turn_before(ply()) >= 0;
}

std::vector<std::string> Bout::take_back() {
  if (gave_up_) {
    gave_up_ = has_looked_ = false;
    return {std::string(kEndWords[0])};
  }
  const int turn = seating_.turn_before(ply());
  std::vector<std::string> taken;
  for (int i = turn; i < ply(); ++i) {
    // A computer that turns will choose the same turn again.
    if (Story::is_flip(i)) {
      taken.push_back(table().write(story_.moves[i]));
    } else if (seating_.is_person(Side::second)) {
      taken.push_back(has_secrets() ? std::string{'s', masked(i)} : concat({"t", story_.moves[i]}));
    }
  }
  story_.moves.resize(turn);
  beliefs_.resize((ply() + 1) / 2 + 1);
  return taken;
}

// No cipher: it only keeps a glance at the address from giving the game away.
int Bout::mask(int index) const { return Random(seed_, kMaskStreams + index).below(kLetters); }

char Bout::masked(int index) const {
  return static_cast<char>('a' + (story_.moves[index] + mask(index)) % kLetters);
}

std::optional<int> Bout::unmasked(int index, char letter) const {
  const int turn = (letter - 'a' + kLetters - mask(index)) % kLetters;
  return letter >= 'a' && letter <= 'z' && turn < table().n ? std::optional(turn) : std::nullopt;
}

void Bout::save(Link& link) const {
  if (!has_secrets()) kLaid.write_text(link, table().write(story_.start));
  link.set_moves(public_moves());
  std::string secret;
  for (int i = 1; has_secrets() && has_real_coins() && i < ply(); i += 2) secret += masked(i);
  kSecret.write_text(link, secret);
  if (gave_up_) kEnd.write(link, 0);
  kSeen.write(link, has_looked_);
}

void Bout::restore(Fields& fields) {
  if (!has_secrets() && kLaid.is_in(fields)) {
    const auto start = table().read(kLaid.read_text(fields));
    if (start && !table().is_won(*start)) {
      set_start(*start);
    } else {
      fields.refuse(
          Phrase("coins.bad_start", {{"value", excerpt(fields.exact(kLaid.name))}, {"n", table().n}}));
    }
  }

  const std::string secret = kSecret.read_text(fields);
  std::vector<int> turns;
  for (const char letter : secret) {
    const std::optional<int> turn = unmasked(2 * count_of(turns) + 1, letter);
    if (!turn) return fields.refuse(Phrase("coins.bad_secret", {{"value", excerpt(secret)}}));
    turns.push_back(*turn);
  }

  const auto is_turn_due = [this] { return has_secrets() && mover() == Side::second && !winner(); };
  const auto has_secret_turn = [&] { return ply() / 2 < count_of(turns); };
  fields.replay([&](std::string_view move) {
    if (is_turn_due() && !move.starts_with('t')) has_secret_turn() ? push(turns[ply() / 2]) : reply();
    return play(move);
  });
  if (is_turn_due() && has_secret_turn()) push(turns[ply() / 2]);

  if (kEnd.read(fields) == 0 && !winner()) gave_up_ = true;
  has_looked_ = kSeen.read<bool>(fields) && gave_up_;
}

}  // namespace kavics::coins
