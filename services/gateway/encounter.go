package gateway

func (r router) encounterRoutes() {}
