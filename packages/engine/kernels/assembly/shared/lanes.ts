// As type arguments, these compile one loop for each number of vectors.
export class Lanes4 {
  a: v128;
}
export class Lanes8 extends Lanes4 {
  b: v128;
}
export class Lanes12 extends Lanes8 {
  c: v128;
}
export class Lanes16 extends Lanes12 {
  d: v128;
}
