#pragma once

#include <gtest/gtest.h>

#include "io/exercise.h"
#include "io/samples.h"

namespace shadelab::test {

using glm::ivec3;
using testing::AssertionResult;

/// In the file's units.
struct Measurements {
    size_t triangles;
    dvec3 size;
    double area;
};

inline constexpr Measurements boxMeasurements{12, {2.5, 1.25, 3.75}, 34.375};

/// It opened with these figures, to a float's precision, and with this warning or none.
AssertionResult opensAs(const Result<ImportedModel>& reading, const Measurements& figures,
                        const std::string& warning = "");

/// It opened, and the base colour at a triangle's first corner is within 1 of `color`.
AssertionResult showsColor(const Result<ImportedModel>& reading, ivec3 color, size_t triangle = 0);

template <class T>
AssertionResult isRefused(const Result<T>& result, const std::string& cause) {
    if (result) return testing::AssertionFailure() << "it opened";
    return AssertionResult(result.error().contains(cause)) << "the message is: " << result.error();
}

/// Positive when the triangles of a closed mesh face outward.
double measureVolume(const SourceMesh& mesh);

}  // namespace shadelab::test
