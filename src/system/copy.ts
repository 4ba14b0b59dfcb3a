/**
 * `{ ...object, ...changes }`, for what is copied in every game. On Node 20, a literal that starts with a spread
 * gets a shape of its own, and all code that reads such objects then slows down.
 */
export function copyWith<Shape extends object>(object: Shape, changes: Partial<NoInfer<Shape>>): Shape {
  return Object.assign({}, object, changes);
}
