#pragma once

#include "duel/duel.h"
#include "impartial/proof.h"
#include "ui/widgets/flow.h"

namespace kavics {

// A proof in words, as a block for each claim, to be drawn or printed. Claims are lettered, and a branch ends
// in the letter of the claim that it leads to, or in a star where the game is won.
class ProofTree {
 public:
  ProofTree(const Catalogue& strings, const Proof& proof, const Duel& duel);

  // Every block, side by side where there is room.
  void show(Ui& ui, Rect stage) const;
  std::string text(const Catalogue& strings) const;
  std::string json(std::string_view title) const;

 private:
  struct Branch {
    std::string reply;
    std::string answer;
    std::string leads_to;
    bool is_closed = false;
    std::string spoken;
  };
  struct Block {
    std::string letter;
    std::string position;
    bool is_proved = false;
    std::vector<Branch> branches;
    // In place of further branches.
    std::string note;

    int rows() const { return 1 + count_of(branches) + (note.empty() ? 0 : 1); }
  };

  static std::string spoken(const Catalogue& strings, const Block& block);
  void draw_block(Ui& ui, Rect rect, const Block& block) const;
  void draw_branch(Ui& ui, Rect row, const Branch& branch) const;

  std::vector<Block> blocks_;
  Side prover_;
  bool has_alike_positions_;
};

}  // namespace kavics
