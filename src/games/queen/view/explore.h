#pragma once

#include "games/queen/view/figures.h"
#include "ui/explorer.h"

namespace kavics::queen {

class QueenExplore final : public Explorer {
 public:
  explicit QueenExplore(const Start& start);

 private:
  std::string figure(Ui& ui, Rect stage) override;
  void controls(Ui& ui, Flow& flow) override;
  void save_settings(Link& link) const override;

  SieveFigure sieve_;
  MapFigure map_{20};
  ValuesFigure values_;
  int64_t n_;
};

}  // namespace kavics::queen
