#include "support/page.h"

namespace kavics::test {

bool serve_requests(Host& host) {
  host.take_requests();
  return false;
}

}  // namespace kavics::test
