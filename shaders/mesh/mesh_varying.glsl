// At an outline a pixel's centre may lie beside its triangle. A point worked out for there may be inside the model,
// and so in shadow.
#if defined(SHADOWS) || defined(OCCLUSION)
#define ON_SURFACE centroid
#else
#define ON_SURFACE
#endif
