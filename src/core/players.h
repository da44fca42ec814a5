#pragma once

#include <cstdint>
#include <string_view>

namespace kavics {

enum class Side : uint8_t { first, second };
inline constexpr std::string_view kSideWords[] = {"first", "second"};

inline Side other(Side side) { return side == Side::first ? Side::second : Side::first; }
inline std::string_view word(Side side) { return kSideWords[static_cast<int>(side)]; }
// Who moves when `ply` moves have been made.
inline Side mover_at(int ply) { return ply % 2 == 0 ? Side::first : Side::second; }

enum class Opponent : uint8_t { easy, fair, perfect, human };
inline constexpr std::string_view kOpponentWords[] = {"easy", "fair", "perfect", "human"};

inline std::string_view word(Opponent opponent) { return kOpponentWords[static_cast<int>(opponent)]; }

// Who sits where in a game for two, and which moments Undo may stop at.
struct Seating {
  Opponent opponent = Opponent::fair;
  Side you = Side::first;

  bool two_people() const { return opponent == Opponent::human; }
  bool is_person(Side side) const { return two_people() || side == you; }
  // The last turn of a person before `ply`, or -1.
  int turn_before(int ply) const;
  bool operator==(const Seating&) const = default;
};

}  // namespace kavics
