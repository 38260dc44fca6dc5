// `node --import` this file, and onnxruntime-node can't be found, as where npm could not install it.
import { register } from 'node:module';

const hooks = `export function resolve(specifier, context, next) {
  return next(specifier === 'onnxruntime-node' ? 'onnxruntime-node-is-absent' : specifier, context);
}`;
register(`data:text/javascript,${encodeURIComponent(hooks)}`);
