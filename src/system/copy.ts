/**
 * `{ ...object, ...changes }`, for what is copied at every key or move. Node 20 gives each spread's copies a shape
 * of their own, and all code that reads copies of copies then slows down.
 */
export function copyWith<Shape extends object>(object: Shape, changes: Partial<NoInfer<Shape>>): Shape {
  return Object.assign({}, object, changes);
}
