// What the model leaves of its own lighting at this point, from 0 to 1: the share of the light that is seen,
// and the factor by which occlusion dims the sky. Whatever calls `shade` sets them first.
float lightSeen = 1.0;
float skySeen = 1.0;
