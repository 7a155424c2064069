// a / b. Callers allow for an error of 3 ulp, a little more than OpenCL does.
CLX_INLINE Real divide(Real a, Real b) { return a / b; }
