#pragma once

#include "core/key.h"
#include "core/players.h"
#include "games/coins/model/knowledge.h"

namespace kavics::coins {

// The blindfolded player is First.
inline constexpr std::string_view kRoleWords[] = {"blind", "turner"};
// Keeps the longest game inside the longest link.
inline constexpr int kMostFlips = 1000;
// Where no plan is sure, a blindfolded computer tries its luck this many times.
inline constexpr int kComputerPatience = 20;

inline constexpr std::string_view kEndWords[] = {"gave-up"};

inline constexpr Key kCount = Key::number("n", Key::Role::rule, kFewestCoins, kMostCoins, 4);
inline constexpr Key kGoal = Key::choice("goal", Key::Role::rule, kGoalWords);
inline constexpr Key kLaid = Key::text("start", Key::Role::start);
inline constexpr Key kSecret = Key::text("secret", Key::Role::progress);
inline constexpr Key kEnd = Key::choice("end", Key::Role::progress, kEndWords, -1).quiet();
inline constexpr Key kSeen = Key::flag("seen", Key::Role::personal);

Table read_table(Fields& fields, int most_coins = kMostCoins);
void save_table(const Table& table, Link& link);

// What the blindfolded player can hope for.
enum class Prospect : uint8_t {
  sure,      // some plan beats every turner
  steady,    // none does, but this turner always turns one step
  luck,      // the coins are real, so a guess may hit
  hopeless,  // nothing wins
};

// One game of coins, between any two of a person and the computer.
class Bout {
 public:
  Bout(Table table, Seating seating, uint32_t seed);
  // Reads the start, the moves and the secret turns.
  void restore(Fields& fields);
  void save(Link& link) const;

  const Table& table() const { return knowledge_.table(); }
  const Knowledge& knowledge() const { return knowledge_; }
  Seating seating() const { return seating_; }
  uint32_t seed() const { return seed_; }
  int ply() const { return count_of(story_.moves); }
  Side mover() const { return mover_at(ply()); }
  std::optional<Side> winner() const;
  bool is_computer_due() const { return !winner() && !seating_.is_person(mover()); }
  bool has_given_up() const { return gave_up_; }
  // The perfect turner keeps every position that fits the flips, rather than one set of coins.
  bool has_real_coins() const;

  Prospect prospect() const;
  Belief belief() const { return beliefs_.back(); }
  std::vector<Coins> flips() const { return story_.flips(); }
  // With the perfect turner, one game that fits.
  Story story() const;
  // Without the turns, while a person is blindfolded.
  std::vector<std::string> public_moves() const;
  // What a blindfolded computer will flip next.
  Coins coming_flip() const;

  // A flip, a turn, `gave-up`, or a turn as take_back() has masked it.
  Problem play(std::string_view move);
  void reply();
  void set_start(Coins coins) { story_.start = coins; }
  // Whoever has given up may think again, until they look.
  bool are_coins_shown() const { return winner() && (!gave_up_ || has_looked_); }
  void look() { has_looked_ = gave_up_; }
  // Never into a blindfolded game whose coins have been shown.
  bool can_take_back() const;
  std::vector<std::string> take_back();

 private:
  bool has_secrets() const { return seating_.is_person(Side::first); }
  void push(int move);
  int mask(int index) const;
  char masked(int index) const;
  // Nothing if the letter stands for no turn of this table.
  std::optional<int> unmasked(int index, char letter) const;

  Knowledge knowledge_;
  Seating seating_;
  uint32_t seed_;
  Plan computer_plan_;
  Story story_;
  std::vector<Belief> beliefs_;  // before the first flip, and after each
  bool gave_up_ = false;
  bool has_looked_ = false;
};

}  // namespace kavics::coins
