// Loaded into a measured server, to tell the benchmark what that process has used.
import { usage } from '../usage.js';

process.on('message', () => process.send(usage()));
process.on('disconnect', () => process.exit());
