/** Whether the penalty is ½‖w‖² instead of ‖w‖₁. */
let isL2 = false;

export function setPenalty(l2: bool): void {
  isL2 = l2;
}

export function isSet(vector: v128): v128 {
  return f32x4.ne(vector, f32x4.splat(0));
}

export function penalty(weight: v128): v128 {
  return isL2 ? f32x4.mul(f32x4.splat(0.5), f32x4.mul(weight, weight)) : f32x4.abs(weight);
}

/** Whether a weight of zero would move. */
export function isSteep(gradient: v128): v128 {
  return f32x4.gt(f32x4.abs(gradient), f32x4.splat(isL2 ? 0 : 1));
}

/** The size of the smallest subgradient: 0 where the weight is optimal. */
export function violation(gradient: v128, weight: v128): v128 {
  if (isL2) return f32x4.abs(f32x4.add(gradient, weight));
  const one = f32x4.splat(1);
  const atZero = f32x4.pmax(f32x4.sub(f32x4.abs(gradient), one), f32x4.splat(0));
  const sign = v128.or(one, v128.and(weight, f32x4.splat(-0.0)));
  return v128.bitselect(f32x4.abs(f32x4.add(gradient, sign)), atZero, isSet(weight));
}

/** The minimum of the quadratic model along one weight. Under L1 it is a soft threshold, at most 10 away. */
export function bestWeight(weight: v128, gradient: v128, hessian: v128): v128 {
  if (isL2) return f32x4.sub(weight, f32x4.div(f32x4.add(gradient, weight), f32x4.add(hessian, f32x4.splat(1))));
  const low = f32x4.sub(weight, f32x4.div(f32x4.add(gradient, f32x4.splat(1)), hessian));
  const high = f32x4.sub(weight, f32x4.div(f32x4.sub(gradient, f32x4.splat(1)), hessian));
  const best = f32x4.pmin(f32x4.pmax(f32x4.splat(0), low), high);
  const reach = f32x4.splat(10);
  return f32x4.pmin(f32x4.pmax(best, f32x4.sub(weight, reach)), f32x4.add(weight, reach));
}
