export { NewLeadDialog as ConsultantDialog } from './new-lead';
